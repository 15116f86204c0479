/** The engine's steps, and the mending of slips, as moves on a board. */
import type { Step } from "nonet";
import { candidateNamed } from "../board/geometry";
import { type Board, change, ruledOut, without } from "./board";
import { allowedDigits, type Puzzle } from "./puzzle";

/** An elimination takes away the marks that are on show, and writes none. */
export function applySteps({ geometry }: Puzzle, board: Board, steps: Step[]): Board {
  const { auto } = board;
  for (const { place, eliminate } of steps) {
    for (const [digit, at] of eliminate.map((name) => candidateNamed(geometry, name)))
      board = change(board, [at], (cell) => ({
        ...((auto || cell.centre.includes(digit)) && ruledOut(cell, digit)),
        corner: without(cell.corner, digit),
      }));
    for (const [digit, at] of place.map((name) => candidateNamed(geometry, name)))
      board = change(board, [at], () => ({ digit }));
  }
  return board;
}

/** A cell gets back all that was ruled out of it, since one digit alone would be the answer. */
export function mend(puzzle: Puzzle, board: Board, cells: number[], solution: string): Board {
  const erased = change(board, cells, () => ({ digit: "" }));
  const allowed = allowedDigits(puzzle, erased);
  return change(erased, cells, ({ centre, removed }, cell) =>
    removed.includes(solution[cell]) ? { removed: "", centre: centre && allowed[cell] } : {},
  );
}
