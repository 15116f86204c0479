/** A hint for the board in play, which is given away one stage at a time. */
import type { Position, Report, Step } from "nonet";
import { useContext, useEffect, useState } from "preact/hooks";
import { proved } from "../board/Picture";
import { type Job, useJob } from "../engine/hooks";
import { applySteps, playedPosition } from "../game/board";
import { currentBoard, type Game, move } from "../game/game";
import type { Store } from "../game/store";
import { chosenTechniques, Setup } from "../shell/setup";

/** The stages before it name the technique, and say where to look. */
export const DRAWN_STAGE = 2;

export interface Hint {
  position: Position;
  report: Report;
  where?: string;
}

interface Hinting {
  job: Job<Hint>;
  step?: Step;
  stage: number;
  /** Seeks a hint, shows its next stage, or after the last applies it. */
  advance(): void;
}

export function useHint(game: Game, setGame: Store["setGame"]): Hinting {
  const setup = useContext(Setup);
  const [stage, setStage] = useState(0);
  const job = useJob<Hint>();
  const board = currentBoard(game);
  const step = job.value?.report.steps[0];
  useEffect(job.clear, [board]);

  const reveal = (next: number): void => {
    setStage(next);
    setGame((old) => ({
      ...old,
      hints: old.hints.map((count, each) => count + Number(each === next)),
    }));
  };
  const seek = (position: Position): void =>
    job.start(
      async (worker) => {
        const report = await worker.hint(position, chosenTechniques(setup));
        const found = proved(report.steps[0]);
        return { position, report, where: found && (await worker.where(position, found)) };
      },
      ({ report }) => (report.steps.length || report.mistake) && reveal(0),
    );
  const advance = (): void => {
    if (!step) seek(playedPosition(game.start, board));
    else if (stage < DRAWN_STAGE) reveal(stage + 1);
    else setGame((old) => move(old, applySteps(currentBoard(old), [step])));
  };
  return { job, step, stage, advance };
}
