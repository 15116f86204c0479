import { search } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { type Puzzle, puzzleText } from "../game/puzzle";
import { solutionOf } from "./hint";

/** Undefined until it is known, and "" if there is not exactly one. The puzzle must not change. */
export const useSolution = (puzzle: Puzzle): string | undefined =>
  useAnswer(
    (signal) => search(puzzle.start, (engine) => solutionOf(engine, puzzle), signal),
    [puzzleText(puzzle)],
  );
