/** A puzzle as it was set, and what its rules say of a board. */
import type { Position } from "nonet";
import { CLASSIC, type Geometry, geometryOf } from "../board/geometry";
import { isVariant } from "../engine/engine";
import { local } from "../engine/local";
import { type Board, change, common, emptyBoard, without } from "./board";

export interface Puzzle {
  /** Without entries or marks. */
  start: Position;
  geometry: Geometry;
}

/** The one place where a puzzle gets its geometry. It throws if a definition cannot be read. */
export function puzzleOf({ basis = "givens", givens, definition }: Position): Puzzle {
  const start = { basis, givens, ...(definition && { definition }) };
  return {
    start,
    geometry: isVariant(start) ? geometryOf(local.rules(start), definition) : CLASSIC,
  };
}

/** Whether it is defined by its pencil marks, and so cannot be seen without them. */
export const isPencilled = ({ start }: Puzzle): boolean => start.basis !== "givens";

/** What defines the puzzle, as text that the engine reads. */
export const puzzleText = ({ start }: Puzzle): string => start.definition ?? start.givens;

export const givenAt = ({ start }: Puzzle, cell: number): string =>
  start.givens[cell].replace(".", "");

export const bareBoard = (puzzle: Puzzle): Board =>
  emptyBoard(puzzle.geometry, isPencilled(puzzle));

export const digitsOn = (puzzle: Puzzle, board: Board): string[] =>
  board.cells.map(({ digit }, cell) => givenAt(puzzle, cell) || digit);

function definedDigits(puzzle: Puzzle, cell: number): string {
  const { size, digits } = puzzle.geometry;
  if (!isPencilled(puzzle)) return digits.join("");
  return puzzleText(puzzle)
    .slice(size * cell, size * (cell + 1))
    .replaceAll(".", "");
}

const withEntries = ({ start }: Puzzle, board: Board): Position => ({
  ...start,
  entries: board.cells.map(({ digit }) => digit || ".").join(""),
});

/** The engine reads a variant afresh for each question, so a board is asked about only once. */
function askedOnce<T>(ask: (position: Position) => T): (puzzle: Puzzle, board: Board) => T {
  const answers = new WeakMap<Board, T>();
  return (puzzle, board) => {
    if (!answers.has(board)) answers.set(board, ask(withEntries(puzzle, board)));
    return answers.get(board) as T;
  };
}

const candidatesByRules = askedOnce((position) => local.candidates(position));
const brokenByRules = askedOnce((position) => local.check(position).flatMap(({ cells }) => cells));

/** For each empty cell, the digits that neither the puzzle nor a filled cell rules out. */
export function allowedDigits(puzzle: Puzzle, board: Board): string[] {
  if (puzzle.geometry.variant) return candidatesByRules(puzzle, board);
  const digits = digitsOn(puzzle, board);
  return puzzle.geometry.peers.map((peers, cell) =>
    digits[cell]
      ? ""
      : without(definedDigits(puzzle, cell), peers.map((peer) => digits[peer]).join("")),
  );
}

export function clashes(puzzle: Puzzle, board: Board): number[] {
  const digits = digitsOn(puzzle, board);
  const { cells, peers, variant } = puzzle.geometry;
  if (variant && !variant.unread) return brokenByRules(puzzle, board).filter((at) => digits[at]);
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
  isFull(puzzle, board) && !clashes(puzzle, board).length && !puzzle.geometry.variant?.unread;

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
  const position = withEntries(puzzle, board);
  if (!board.auto && board.cells.every(({ centre }) => !centre)) return position;
  const candidates = allowedDigits(puzzle, board).map((allowed, cell) => {
    const { centre, removed } = board.cells[cell];
    if (!board.auto && !centre) return allowed;
    const finished = !solution || (centre.length > 1 && centre.includes(solution[cell]));
    return without(!board.auto && finished ? common(allowed, centre) : allowed, removed);
  });
  return { ...position, candidates };
}
