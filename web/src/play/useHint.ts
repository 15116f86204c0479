/** The hint for the board in play, which is given away one stage at a time. */
import { useContext } from "preact/hooks";
import { type Job, useJob } from "../engine/hooks";
import { packBoard } from "../game/format";
import { countHint, currentBoard, type Edit, type Game, move } from "../game/game";
import { puzzleText } from "../game/puzzle";
import { applySteps, mend } from "../game/steps";
import { language } from "../language/words";
import { noteHint } from "../learn/progress";
import { chosenTechniques, Setup } from "../shell/setup";
import { useSession } from "../storage/useSession";
import { findHint, type Hint } from "./hint";

/** The technique is named, then located, then drawn. Each further step is one more stage. */
export const STAGES = { named: 0, located: 1, drawn: 2 };

export interface OpenHint extends Hint {
  stage: number;
}

/** What the Hint key would do now. */
export type HintAction = "seek" | "locate" | "draw" | "next" | "apply" | "mend";

export interface Hinting {
  job: Job<Hint>;
  hint?: OpenHint;
  action: HintAction;
  advance(): void;
  /** Returns to a stage that has been seen. */
  revisit(stage: number): void;
  close(): void;
}

export const stepAt = ({ steps, stage }: OpenHint): Hint["steps"][number] | undefined =>
  steps[Math.max(stage - STAGES.drawn, 0)];

function actionAfter(hint?: OpenHint): HintAction {
  if (hint?.slips.length) return "mend";
  if (!hint?.steps.length) return "seek";
  if (hint.stage < STAGES.drawn) return hint.stage === STAGES.named ? "locate" : "draw";
  return stepAt(hint) === hint.steps.at(-1) ? "apply" : "next";
}

/** It lasts while the board does, through a visit to another screen and a reload. */
export function useHint(game: Game, change: (edit: Edit) => void, solution?: string): Hinting {
  const setup = useContext(Setup);
  const job = useJob<Hint>();
  const board = currentBoard(game);
  const { switched } = setup.preferences;
  const about = JSON.stringify([puzzleText(game), packBoard(game, board), switched, language()]);
  const [kept, keep] = useSession<(OpenHint & { reached: number }) | null>("hint", null, about);
  const hint = kept ?? undefined;
  const action = actionAfter(hint);

  const reveal = (found: Hint, stage: number, reached = -1): void => {
    keep({ ...found, stage, reached: Math.max(stage, reached) });
    if (stage > reached && !found.message) change((old) => countHint(old, stage));
  };
  const close = (): void => {
    if (job.running || job.error) job.clear();
    if (hint) keep(null);
  };
  const seek = (): void =>
    job.start(
      (worker) => findHint(worker, game, board, chosenTechniques(setup)),
      (found) => {
        new Set(found.steps.map(({ step }) => step.technique)).forEach((id) => noteHint(id));
        reveal(found, STAGES.named);
      },
    );
  const advance = (): void => {
    if (!kept || action === "seek") return void (job.running || seek());
    if (action !== "apply" && action !== "mend") return reveal(kept, kept.stage + 1, kept.reached);
    const steps = kept.steps.map(({ step }) => step);
    close();
    change((old) =>
      move(
        old,
        action === "apply"
          ? applySteps(old, currentBoard(old), steps)
          : mend(old, currentBoard(old), kept.slips, solution ?? ""),
      ),
    );
  };
  const revisit = (stage: number): void => void (kept && keep({ ...kept, stage }));
  return { job, hint, action, advance, revisit, close };
}
