/** The engine's side of the analysis screen. */
import type { Position, Report } from "nonet";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Engine } from "../engine/engine";
import { type Job, useJob } from "../engine/hooks";
import { language } from "../language/words";
import { chosenTechniques, Setup, type SetupValue } from "../shell/setup";

export type Mode = "short" | "path" | "all";
export type Sort = "technique" | "size" | "progress";

export interface Question {
  mode: Mode;
  from: Position;
  /** For a list of every step: its order, and techniques to include however slow they are. */
  sort?: Sort;
  wanted?: string[];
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
  { mode, from, sort, wanted = [] }: Question,
): Promise<Analysis> {
  const options = chosenTechniques(setup);
  if (mode === "all") {
    // A list leaves the slow techniques out unless they are named, so it names the one that is due.
    const due = (await engine.hint(from, options)).steps.map(({ technique }) => technique);
    const named = [...due, ...wanted].filter((id) => !options.without.includes(id));
    const report = await engine.steps(from, {
      ...options,
      with: [...options.with, ...named],
      sort,
    });
    return { report, positions: report.steps.map(() => from) };
  }
  const report = await engine.explain(from, {
    ...options,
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
