/** A board as cells to show. */
import type { CellView } from "../board/Grid";
import { type Board, without } from "../game/board";
import { allowedDigits, clashes, givenAt, type Puzzle } from "../game/puzzle";
import type { Preferences } from "../storage/preferences";

/**
 * A mark that a digit on the grid rules out is faded or hidden, never erased, so it is back when the
 * digit goes. It is not hidden in the `selected` cells, where it may just have been typed.
 */
export function cellViews(
  puzzle: Puzzle,
  board: Board,
  { checking, staleMarks, faint }: Preferences,
  { solution, selected = [] }: { solution?: string; selected?: number[] } = {},
): CellView[] {
  const allowed = allowedDigits(puzzle, board);
  const clashing = checking === "none" ? [] : clashes(puzzle, board);
  return board.cells.map(({ digit, corner, centre, removed, color, inks }, cell) => {
    const given = givenAt(puzzle, cell);
    const wrong = checking === "errors" && digit && solution && digit !== solution[cell];
    const stale = staleMarks === "leave" ? "" : without(corner + centre, allowed[cell]);
    const hidden = staleMarks === "hide" && !selected.includes(cell) ? stale : "";
    const marks = board.auto ? without(allowed[cell], removed) : without(centre, hidden);
    return {
      ...{ digit: given || digit, given: Boolean(given), color, inks },
      [board.auto || faint ? "candidates" : "centre"]: marks,
      corner: without(corner, hidden),
      faded: stale,
      fault: wrong ? "wrong" : clashing.includes(cell) ? "conflict" : undefined,
    };
  });
}
