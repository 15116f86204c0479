/** The grade of a puzzle, and the techniques behind it. */
import type { Grade, Position } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import { DIGITS } from "../game/board";
import { capitalise, Setup, titleOf } from "../shell/setup";

const ORDERS = { Technique: undefined, Used: "count", Points: "points" } as const;

export function Summary({ grade, start }: { grade: Grade; start: Position }): ComponentChild {
  const setup = useContext(Setup);
  const [order, setOrder] = useState<"count" | "points">();
  if (grade.verdict !== "unique")
    return <p>This puzzle does not have exactly one solution, so it has no grade.</p>;
  const rows = order ? grade.techniques.toSorted((a, b) => b[order] - a[order]) : grade.techniques;
  const givens = DIGITS.map((digit) => start.givens.split(digit).length - 1);
  return (
    <details>
      <summary>
        <strong>{capitalise(grade.level)}</strong>, score {grade.score}
      </summary>
      {grade.bottleneck && (
        <p>
          The hardest technique that it needs is{" "}
          <a href={`#learn/${grade.bottleneck}`}>{titleOf(setup, grade.bottleneck)}</a>.
        </p>
      )}
      <table>
        <thead>
          <tr>
            {Object.entries(ORDERS).map(([heading, key]) => (
              <th aria-sort={key === order ? (key ? "descending" : "ascending") : undefined}>
                <button class="bare" onClick={() => setOrder(key)}>
                  {heading}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, count, points }) => (
            <tr>
              <td>{titleOf(setup, id)}</td>
              <td>{count}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">
        {givens.reduce((sum, count) => sum + count)} givens; of the digits 1 to 9:{" "}
        {givens.join(", ")}.
      </p>
    </details>
  );
}
