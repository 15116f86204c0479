/** A puzzle as it was set, and what its rules say of a board. */
import type { Position } from "nonet";
import { CLASSIC, type Geometry } from "../board/geometry";
import { type Board, change, common, emptyBoard, without } from "./board";

export interface Puzzle {
  /** Without entries or marks. */
  start: Position;
  geometry: Geometry;
}

/** The one place where a puzzle gets its geometry. */
export const puzzleOf = ({ basis = "givens", givens, definition }: Position): Puzzle => ({
  start: { basis, givens, ...(definition && { definition }) },
  geometry: CLASSIC,
});

/** What defines the puzzle, as text that the engine reads. */
export const puzzleText = ({ start }: Puzzle): string => start.definition ?? start.givens;

export const givenAt = ({ start }: Puzzle, cell: number): string =>
  start.givens[cell].replace(".", "");

/** A puzzle that is defined by its pencil marks cannot be seen without them. */
export const bareBoard = ({ start, geometry }: Puzzle): Board =>
  emptyBoard(geometry, Boolean(start.definition));

export const digitsOn = (puzzle: Puzzle, board: Board): string[] =>
  board.cells.map(({ digit }, cell) => givenAt(puzzle, cell) || digit);

const definedDigits = ({ start, geometry: { size, digits } }: Puzzle, cell: number): string =>
  start.definition?.slice(size * cell, size * (cell + 1)).replaceAll(".", "") ?? digits.join("");

/** For each empty cell, the digits that neither the puzzle nor a filled peer rules out. */
export function allowedDigits(puzzle: Puzzle, board: Board): string[] {
  const digits = digitsOn(puzzle, board);
  return puzzle.geometry.peers.map((peers, cell) =>
    digits[cell]
      ? ""
      : without(definedDigits(puzzle, cell), peers.map((peer) => digits[peer]).join("")),
  );
}

export function clashes(puzzle: Puzzle, board: Board): number[] {
  const digits = digitsOn(puzzle, board);
  const { cells, peers } = puzzle.geometry;
  return cells.filter(
    (cell) =>
      digits[cell] &&
      (!definedDigits(puzzle, cell).includes(digits[cell]) ||
        peers[cell].some((peer) => digits[peer] === digits[cell])),
  );
}

export const isFull = (puzzle: Puzzle, board: Board): boolean =>
  digitsOn(puzzle, board).every(Boolean);

export const isSolved = (puzzle: Puzzle, board: Board): boolean =>
  isFull(puzzle, board) && !clashes(puzzle, board).length;

/** The cells with a wrong entry, or whose digit was ruled out. Unfinished marks are no slip. */
export const slips = (puzzle: Puzzle, board: Board, solution: string): number[] =>
  puzzle.geometry.cells.filter((cell) => {
    const { digit, centre, removed } = board.cells[cell];
    if (digit || givenAt(puzzle, cell)) return Boolean(digit) && digit !== solution[cell];
    return (board.auto || Boolean(centre)) && removed.includes(solution[cell]);
  });

/** The board of a position that came from a file or from the engine. */
export function boardAt(puzzle: Puzzle, { entries, candidates }: Position): Board {
  const { cells } = puzzle.geometry;
  const filled = change(bareBoard(puzzle), cells, (_, cell) => ({
    digit: entries?.[cell].replace(".", "") ?? "",
  }));
  if (!candidates) return filled;
  const allowed = allowedDigits(puzzle, filled);
  const marked = change(filled, cells, (_, cell) => ({
    removed: without(allowed[cell], candidates[cell]),
  }));
  return { ...marked, auto: true };
}

/**
 * The board as the engine sees it. Centre marks are a cell's candidates, and a cell without any has
 * them all. Given the solution, so has a cell whose marks are unfinished: one that has a lone mark
 * and nothing ruled out, or that lacks its digit.
 */
export function playedPosition(puzzle: Puzzle, board: Board, solution?: string): Position {
  const entries = board.cells.map(({ digit }) => digit || ".").join("");
  if (!board.auto && board.cells.every(({ centre }) => !centre))
    return { ...puzzle.start, entries };
  const candidates = allowedDigits(puzzle, board).map((allowed, cell) => {
    const { centre, removed } = board.cells[cell];
    if (!board.auto && !centre) return allowed;
    const finished = !solution || (centre.length > 1 && centre.includes(solution[cell]));
    return without(!board.auto && finished ? common(allowed, centre) : allowed, removed);
  });
  return { ...puzzle.start, entries, candidates };
}
