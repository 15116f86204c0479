/** The grade of a puzzle, and the techniques of the path that is on show. */
import type { Grade, Step, Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { levelName } from "../language/names";
import { t } from "../language/words";
import { pageOf, Setup, titleOf } from "../shell/setup";

export function GradeLine({ grade }: { grade?: Grade }): ComponentChild {
  const setup = useContext(Setup);
  if (!grade?.level)
    return (
      <p class="grade">
        {grade && t("This puzzle does not have exactly one solution, so it has no grade.")}
      </p>
    );
  return (
    <p class="grade">
      <span>
        <strong>{levelName(grade.level)}</strong> {t("Score {score}", { score: grade.score })}
      </span>
      {grade.bottleneck && (
        <span class="quiet">
          {t("Graded by:")}{" "}
          <a href={pageOf(setup, grade.bottleneck)}>{titleOf(setup, grade.bottleneck)}</a>
        </span>
      )}
    </p>
  );
}

export function usesIn(steps: Step[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { technique } of steps) uses.set(technique, (uses.get(technique) ?? 0) + 1);
  return uses;
}

export function UsedTable({
  uses,
  ladder,
}: {
  uses: Map<string, number>;
  ladder: Technique[];
}): ComponentChild {
  const used = ladder.filter(({ id }) => uses.has(id));
  return (
    <details hidden={!used.length}>
      <summary>{t("What this path uses")}</summary>
      <table>
        <thead>
          <tr>
            <th>{t("Technique")}</th>
            <th>{t("Level")}</th>
            <th>{t("Steps")}</th>
          </tr>
        </thead>
        <tbody>
          {used.map(({ id, names, level }) => (
            <tr>
              <td>{names[0]}</td>
              <td>{levelName(level)}</td>
              <td>{uses.get(id)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">
        {t(
          "The grade is of the puzzle as it was set, by a fixed order of techniques. A path may take others.",
        )}
      </p>
    </details>
  );
}
