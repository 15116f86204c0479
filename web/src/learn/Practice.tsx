/** A position at which a technique applies, for the player to mark what it gives. */
import type { Position, Step, Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Grid } from "../board/Grid";
import { Keypad } from "../board/Keypad";
import { Picture } from "../board/Picture";
import type { Engine } from "../engine/engine";
import { JobStatus, useJob } from "../engine/hooks";
import { cellName, cellNamed, CELLS } from "../game/board";
import { Segments } from "../shell/controls";

export interface Exercise {
  position: Position;
  steps: Step[];
}

type Kind = "place" | "eliminate";
type Marks = Record<Kind, string[]>;

const NO_MARKS: Marks = { place: [], eliminate: [] };
const MOST_TRIES = 1500;

/** A new puzzle that needs the technique if one comes quickly, and else its example in disguise. */
async function makeExercise(
  engine: Engine,
  { id, example, byDefault, level }: Technique,
): Promise<Exercise> {
  const disguised = (): Promise<Position> => engine.shuffle(example);
  const common = byDefault && level !== "extreme";
  const made = await (common
    ? engine.practice({ technique: id, workLimit: MOST_TRIES }).catch(disguised)
    : disguised());
  const position = { ...made, candidates: await engine.candidates(made) };
  return { position, steps: (await engine.steps(position, { only: id })).steps };
}

function judge(marks: Marks, steps: Step[], title: string): { right: boolean; words: string } {
  for (const kind of ["place", "eliminate"] as const) {
    const stray = marks[kind].find((name) => !steps.some((step) => step[kind].includes(name)));
    if (stray)
      return {
        right: false,
        words: `Not quite: no ${title} here ${kind}s the ${stray[0]} in ${stray.slice(1)}.`,
      };
  }
  const whole = steps.some(
    (step) =>
      step.place.every((name) => marks.place.includes(name)) &&
      step.eliminate.every((name) => marks.eliminate.includes(name)),
  );
  return {
    right: true,
    words: whole
      ? "Right! That is just what it gives."
      : "Right so far, and the same pattern gives more.",
  };
}

export function Practice({ technique }: { technique: Technique }): ComponentChild {
  const job = useJob<Exercise>();
  const [selected, setSelected] = useState([0]);
  const [kind, setKind] = useState<Kind>("eliminate");
  const [marks, setMarks] = useState(NO_MARKS);
  const [shown, setShown] = useState<"verdict" | "answer">();
  const update = (next: Marks): void => (setMarks(next), setShown(undefined));
  const another = (): void => {
    update(NO_MARKS);
    job.start(
      (engine) => makeExercise(engine, technique),
      ({ steps }) => setKind(steps[0].eliminate.length ? "eliminate" : "place"),
    );
  };
  useEffect(another, []);

  const { position, steps = [] } = job.value ?? {};
  const toggle = (digit: string, cells = selected): void => {
    const names = cells
      .filter((cell) => position?.candidates?.[cell].includes(digit))
      .map((cell) => digit + cellName(cell));
    update({
      ...marks,
      [kind]: [
        ...marks[kind].filter((name) => !names.includes(name)),
        ...names.filter((name) => !marks[kind].includes(name)),
      ],
    });
  };
  const unselected = (names: string[]): string[] =>
    names.filter((name) => !selected.includes(cellNamed(name)));
  const erase = (): void =>
    update({ place: unselected(marks.place), eliminate: unselected(marks.eliminate) });
  const digitsAt = (names: string[], cell: number): string =>
    names
      .filter((name) => cellNamed(name) === cell)
      .map((name) => name[0])
      .join("");
  const cells = CELLS.map((cell) => {
    const filled = `${position?.givens[cell]}${position?.entries?.[cell]}`.replace(/\D/g, "");
    return {
      digit: filled || digitsAt(marks.place, cell).slice(-1),
      given: Boolean(filled),
      centre: position?.candidates?.[cell],
      struck: digitsAt(marks.eliminate, cell),
    };
  });
  const verdict = shown === "verdict" ? judge(marks, steps, technique.names[0]) : undefined;
  return (
    <section aria-label="Practice">
      <h2>Practice</h2>
      <JobStatus job={job} label="Finding a position" />
      <div class="pair">
        {position && shown === "answer" && (
          <Picture position={position} step={steps[0]} label={steps[0].text} />
        )}
        {position && shown !== "answer" && (
          <Grid
            label="Practice position"
            {...{ cells, selected }}
            onSelect={setSelected}
            onDigit={(digit) => toggle(digit)}
            onErase={erase}
            onCandidate={(cell, digit) => toggle(digit, [cell])}
          />
        )}
        <div class="panel">
          <p>Find the {technique.names[0]}, and mark what it gives.</p>
          <Segments
            label="What to mark"
            choices={{ eliminate: "Eliminate", place: "Place" }}
            value={kind}
            onChange={setKind}
          />
          <Keypad onDigit={toggle} onErase={erase} />
          <div class="row even">
            <button
              class="primary"
              disabled={!marks.place.length && !marks.eliminate.length}
              onClick={() => setShown("verdict")}
            >
              Check
            </button>
            <button
              disabled={!position}
              aria-pressed={shown === "answer"}
              onClick={() => setShown(shown === "answer" ? undefined : "answer")}
            >
              Show me
            </button>
            <button onClick={another}>Another</button>
          </div>
          <div role="status">
            {verdict && <p class={verdict.right ? "good" : "bad"}>{verdict.words}</p>}
            {shown === "answer" && <p>{steps[0].text}</p>}
          </div>
        </div>
      </div>
    </section>
  );
}
