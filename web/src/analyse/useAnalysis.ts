/** The engine's side of the analysis screen. */
import type { Position, Report } from "nonet";
import { useContext, useEffect } from "preact/hooks";
import { type Job, useJob } from "../engine/hooks";
import { chosenTechniques, Setup } from "../shell/setup";

export type Mode = "path" | "short" | "all";

interface Analysis {
  report: Report;
  /** Before each step, and for a path also after the last. */
  positions: Position[];
}

export function useAnalysis(mode: Mode, from: Position): Job<Analysis> {
  const setup = useContext(Setup);
  const job = useJob<Analysis>();
  const options = chosenTechniques(setup);
  useEffect(() => {
    job.start(async (worker) => {
      if (mode === "all") {
        const report = await worker.steps(from, options);
        return { report, positions: report.steps.map(() => from) };
      }
      const report = await worker.explain(from, { ...options, short: mode === "short" });
      const positions = [from];
      for (const [index, step] of report.steps.entries())
        positions.push(await worker.apply(positions[index], step));
      return { report, positions };
    });
  }, [mode, from, setup.preferences.switched]);
  return job;
}
