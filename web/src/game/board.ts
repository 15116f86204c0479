/** What a player has written on the grid. Boards are never changed, only replaced. */
import type { Position, Step } from "nonet";

export interface Cell {
  /** The player's entry, or "". */
  digit: string;
  corner: string;
  /** Candidates. With automatic ones, these are the digits that the player has not removed. */
  centre: string;
  color: number;
  /** A colour for each candidate, as nine digits. */
  inks: string;
}

export interface Board {
  auto: boolean;
  cells: Cell[];
}

export type Tool = "digit" | "centre" | "corner" | "color" | "ink";

export const DIGITS = [..."123456789"];
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const COLORS = ["red", "orange", "yellow", "green", "teal", "blue", "violet", "grey"];
const ALL = DIGITS.join("");
const BLANK: Cell = { digit: "", corner: "", centre: "", color: 0, inks: "000000000" };
export const EMPTY_BOARD: Board = { auto: false, cells: CELLS.map(() => BLANK) };

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** The cell of a name that ends like "r4c7". */
export const cellNamed = (name: string): number =>
  (Number(name.at(-3)) - 1) * 9 + Number(name.at(-1)) - 1;

export const common = (digits: string, others: string): string =>
  [...digits].filter((digit) => others.includes(digit)).join("");

const setDigit = (digits: string, digit: string, present: boolean): string =>
  DIGITS.filter((each) => (each === digit ? present : digits.includes(each))).join("");

function change(
  board: Board,
  cells: number[],
  edit: (cell: Cell, index: number) => Partial<Cell>,
): Board {
  return {
    ...board,
    cells: board.cells.map((cell, index) =>
      cells.includes(index) ? { ...cell, ...edit(cell, index) } : cell,
    ),
  };
}

export function boardAt(position: Position): Board {
  return {
    auto: Boolean(position.candidates),
    cells: CELLS.map((cell) => ({
      ...BLANK,
      digit: position.entries?.[cell].replace(".", "") ?? "",
      centre: position.candidates ? position.candidates[cell] || ALL : "",
    })),
  };
}

/** Without the player's pencil marks. */
export function filledPosition(start: Position, board: Board): Position {
  const entries = board.cells.map(({ digit }) => digit || ".").join("");
  return { ...start, entries, candidates: undefined };
}

/** Centre marks are the player's candidates, and a cell without any has them all. */
export function playedPosition(start: Position, board: Board): Position {
  const filled = filledPosition(start, board);
  if (!board.auto && board.cells.every(({ centre }) => !centre)) return filled;
  return {
    ...filled,
    candidates: board.cells.map(({ centre }) => centre || (board.auto ? "" : ALL)),
  };
}

/** Turning them off leaves on the grid just the marks that the player had narrowed down. */
export function setAuto(board: Board, auto: boolean, allowed: string[] = []): Board {
  const narrowed = (centre: string, cell: number): string =>
    centre === ALL ? "" : common(centre, allowed[cell] ?? ALL);
  return {
    ...change(board, CELLS, ({ centre }, cell) => ({
      centre: auto ? centre || ALL : narrowed(centre, cell),
    })),
    auto,
  };
}

/** Pressing a key again takes it back, once all the selected cells agree. */
export function write(
  board: Board,
  cells: number[],
  tool: Tool,
  digit: string,
  ink: number,
): Board {
  const chosen = cells.map((cell) => board.cells[cell]);
  const at = Number(digit) - 1;
  if (tool === "digit") {
    const clears = chosen.every((cell) => cell.digit === digit);
    return change(board, cells, () => ({ digit: clears ? "" : digit }));
  }
  if (tool === "color") {
    const clears = chosen.every(({ color }) => color === at + 1) || at >= COLORS.length;
    return change(board, cells, () => ({ color: clears ? 0 : at + 1 }));
  }
  if (tool === "ink") {
    const next = chosen.every(({ inks }) => Number(inks[at]) === ink) ? 0 : ink;
    return change(board, cells, ({ inks }) => ({
      inks: inks.slice(0, at) + next + inks.slice(at + 1),
    }));
  }
  const open = cells.filter((cell) => !board.cells[cell].digit);
  const present = !open.every((cell) => board.cells[cell][tool].includes(digit));
  return change(board, open, (cell) => ({ [tool]: setDigit(cell[tool], digit, present) }));
}

/** Digits go first, then marks, then colours. */
export function erase(board: Board, cells: number[], tool: Tool): Board {
  const noMarks = { corner: "", centre: board.auto ? ALL : "" };
  const layers: Partial<Cell>[] = [{ digit: "" }, noMarks, { color: 0, inks: BLANK.inks }];
  const changes = (layer: Partial<Cell>): boolean =>
    cells.some((cell) =>
      Object.entries(layer).some(([key, value]) => board.cells[cell][key as keyof Cell] !== value),
    );
  const layer = layers.slice(tool === "color" || tool === "ink" ? 2 : 0).find(changes);
  return change(board, cells, () => layer ?? {});
}

/** An elimination needs candidates to act on, so it turns the automatic ones on. */
export function applySteps(board: Board, steps: Step[]): Board {
  for (const { place, eliminate } of steps) {
    if (eliminate.length && !board.auto) board = setAuto(board, true);
    for (const name of eliminate)
      board = change(board, [cellNamed(name)], ({ centre }) => ({
        centre: setDigit(centre, name[0], false),
      }));
    for (const name of place) board = change(board, [cellNamed(name)], () => ({ digit: name[0] }));
  }
  return board;
}

/** The cells whose entries, or failing those whose candidates, disagree with the solution. */
export function slips(
  start: Position,
  board: Board,
  solution: string,
  withMarks: boolean,
): number[] {
  const { candidates } = playedPosition(start, board);
  return CELLS.filter((cell) => {
    const { digit } = board.cells[cell];
    if (digit || start.givens[cell] !== ".") return Boolean(digit) && digit !== solution[cell];
    return withMarks && candidates !== undefined && !candidates[cell].includes(solution[cell]);
  });
}
