/** Finding a hint for a board. */
import type { Position, Step, StepOptions } from "nonet";
import { cellsNamed } from "../board/geometry";
import { proved } from "../board/Picture";
import type { Engine } from "../engine/engine";
import { type Board, sameBoard } from "../game/board";
import { playedPosition, type Puzzle, puzzleText, slips } from "../game/puzzle";
import { applySteps } from "../game/steps";
import { t } from "../language/words";

export interface HintStep {
  step: Step;
  /** Before the step. */
  position: Position;
  where: string;
}

/** It has slips, or steps, or says why it has neither. */
export interface Hint {
  slips: number[];
  steps: HintStep[];
  message: string;
}

/** A hard variant takes seconds to solve. */
const solutions = new Map<string, string>();

/** Empty if there is not exactly one, or if a rule cannot be read. */
export async function solutionOf(engine: Engine, puzzle: Puzzle): Promise<string> {
  const key = puzzleText(puzzle);
  if (!solutions.has(key) && !puzzle.geometry.variant?.unread)
    solutions.set(key, (await engine.solve(puzzle.start)).solution ?? "");
  return solutions.get(key) ?? "";
}

export const unreadNotice = (): string =>
  t("This puzzle has a rule that Nonet cannot read, so it gets no verdict and no hints.");

/**
 * The steps go on until one changes something on this board. So a player with every candidate gets
 * one step, and a player without marks all that lead to the next digit.
 */
export async function findHint(
  engine: Engine,
  puzzle: Puzzle,
  board: Board,
  options: StepOptions,
): Promise<Hint> {
  if (puzzle.geometry.variant?.unread) return { slips: [], steps: [], message: unreadNotice() };
  const solution = await solutionOf(engine, puzzle);
  const slipped = solution ? slips(puzzle, board, solution) : [];
  if (slipped.length) return { slips: slipped, steps: [], message: "" };

  let position = playedPosition(puzzle, board, solution);
  const report = await engine.hint(position, { ...options, toDigit: !board.auto });
  const steps: HintStep[] = [];
  for (const step of report.steps) {
    const where = proved(step) ? await engine.where(position, step) : step.text;
    steps.push({ step, position, where });
    if (!sameBoard(applySteps(puzzle, board, [step]), board)) break;
    position = await engine.apply(position, step);
  }
  return { slips: [], steps, message: steps.length ? "" : report.message };
}

/** The cells, houses and clues that a step reasons about. */
export function cellsToLookAt({ geometry }: Puzzle, step: Step): number[] {
  const { cells = [], truths, clues = [], place } = step;
  const names = [...cells, ...truths, ...(clues.join(" ").match(/r\d+c\d+/g) ?? [])];
  return (names.length ? names : place).flatMap((name) => cellsNamed(geometry, name));
}
