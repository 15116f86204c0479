/** The engine's side of the analysis screen. */
import type { Position, Report } from "nonet";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Engine } from "../engine/engine";
import { type Job, useJob } from "../engine/hooks";
import { language } from "../language/words";
import { chosenTechniques, isSwitchedOn, Setup, type SetupValue } from "../shell/setup";

export type Mode = "short" | "path" | "all";
export type Sort = "technique" | "size" | "progress";

export interface Question {
  mode: Mode;
  from: Position;
  sort: Sort;
}

export interface Analysis {
  report: Report;
  /** Before each step, and for a path also after the last. */
  positions: Position[];
}

const MOST_REMEMBERED = 8;

/** A long search is not made again for a player who looked at another screen. */
const remembered = new Map<string, Analysis>();

async function analyse(
  engine: Engine,
  setup: SetupValue,
  { mode, from, sort }: Question,
): Promise<Analysis> {
  if (mode === "all") {
    const { without } = chosenTechniques(setup);
    // A list leaves the slow techniques out unless they are named.
    const ticked = setup.techniques.filter((each) => isSwitchedOn(each, setup.preferences));
    const report = await engine.steps(from, { only: ticked.map(({ id }) => id), without, sort });
    return { report, positions: report.steps.map(() => from) };
  }
  const report = await engine.explain(from, {
    ...chosenTechniques(setup),
    short: mode === "short",
  });
  const positions = [from];
  for (const [index, step] of report.steps.entries())
    positions.push(await engine.apply(positions[index], step));
  return { report, positions };
}

export function useAnalysis(question: Question): Job<Analysis> {
  const setup = useContext(Setup);
  const job = useJob<Analysis>();
  const key = JSON.stringify([question, setup.preferences.switched, language()]);
  useLayoutEffect(() => {
    if (remembered.has(key)) return job.clear();
    job.start(
      (engine) => analyse(engine, setup, question),
      (analysis) => {
        remembered.set(key, analysis);
        if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
      },
    );
  }, [key]);
  return { ...job, value: remembered.get(key) };
}
