import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { type Puzzle, puzzleText } from "../game/puzzle";

/** Undefined until it is known, and "" if there is not exactly one. The puzzle must not change. */
export const useSolution = (puzzle: Puzzle): string | undefined =>
  useAnswer(async () => (await engine.solve(puzzle.start)).solution ?? "", [puzzleText(puzzle)]);
