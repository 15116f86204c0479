/** What a player has written on the grid. Boards are never changed, only replaced. */
import { cellName as nameOf, cellsNamed, CLASSIC, type Geometry } from "../board/geometry";
import { COLORS } from "../board/Marks";

export interface Cell {
  /** The player's entry, or "". */
  digit: string;
  corner: string;
  /** The candidates that the player wrote, who may not have finished. */
  centre: string;
  color: number;
  /** A colour for each digit's mark, a character each, without the zeros at the end. */
  inks: string;
  /** The candidates that the player has ruled out. Automatic candidates are all the others. */
  removed: string;
}

export interface Board {
  auto: boolean;
  cells: Cell[];
}

export type Tool = "digit" | "centre" | "corner" | "color" | "ink";

export const BLANK: Cell = { digit: "", corner: "", centre: "", color: 0, inks: "", removed: "" };

export const emptyBoard = ({ cells }: Geometry, auto = false): Board => ({
  auto,
  cells: cells.map(() => BLANK),
});

export const common = (digits: string, others: string): string =>
  [...digits].filter((digit) => others.includes(digit)).join("");

export const without = (digits: string, others: string): string =>
  [...digits].filter((digit) => !others.includes(digit)).join("");

const adding = (digits: string, digit: string): string =>
  [...new Set(digits + digit)].sort().join("");

export const sameCell = (a: Cell, b: Cell): boolean =>
  a === b || (Object.keys(BLANK) as (keyof Cell)[]).every((key) => a[key] === b[key]);

export const sameBoard = (a: Board, b: Board): boolean =>
  a.auto === b.auto && a.cells.every((cell, index) => sameCell(cell, b.cells[index]));

export function change(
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

/** A candidate that is ruled out leaves the player's own marks too. */
export const ruledOut = ({ centre, removed }: Cell, digit: string): Partial<Cell> => ({
  centre: without(centre, digit),
  removed: adding(removed, digit),
});

/** Taking a mark from a full set rules the digit out. From any other it may just mend a typo. */
function unmarked(cell: Cell, digit: string, allowed: string): Partial<Cell> {
  const centre = without(cell.centre, digit);
  if (!centre) return { centre, removed: "" };
  return without(allowed, cell.centre + cell.removed) ? { centre } : ruledOut(cell, digit);
}

export interface Stroke {
  tool: Tool;
  digit: string;
  /** The colour that the tool "ink" gives. */
  ink: number;
}

/** Pressing a key again takes it back, once all the cells agree. */
export function write(
  { digits }: Geometry,
  board: Board,
  allowed: string[],
  cells: number[],
  { tool, digit, ink }: Stroke,
): Board {
  const at = digits.indexOf(digit);
  const all = (chosen: number[], test: (cell: Cell) => boolean): boolean =>
    chosen.every((cell) => test(board.cells[cell]));
  if (tool === "digit") {
    const clears = all(cells, (cell) => cell.digit === digit);
    return change(board, cells, () => ({ digit: clears ? "" : digit }));
  }
  if (tool === "color") {
    const clears = all(cells, ({ color }) => color === at + 1) || at >= COLORS.length;
    return change(board, cells, () => ({ color: clears ? 0 : at + 1 }));
  }
  if (tool === "ink") {
    const next = all(cells, ({ inks }) => Number(inks[at]) === ink) ? 0 : ink;
    return change(board, cells, ({ inks }) => ({
      inks: (inks.padEnd(at, "0").slice(0, at) + next + inks.slice(at + 1)).replace(/0+$/, ""),
    }));
  }
  const open = cells.filter((cell) => !board.cells[cell].digit);
  if (tool === "corner") {
    const edit = all(open, ({ corner }) => corner.includes(digit)) ? without : adding;
    return change(board, open, ({ corner }) => ({ corner: edit(corner, digit) }));
  }
  if (board.auto) {
    const possible = open.filter((cell) => allowed[cell].includes(digit));
    return all(possible, ({ removed }) => removed.includes(digit))
      ? change(board, possible, ({ centre, removed }) => ({
          centre: centre && adding(centre, digit),
          removed: without(removed, digit),
        }))
      : change(board, possible, (cell) => ruledOut(cell, digit));
  }
  return all(open, ({ centre }) => centre.includes(digit))
    ? change(board, open, (cell, index) => unmarked(cell, digit, allowed[index]))
    : change(board, open, ({ centre, removed }) => ({
        centre: adding(centre, digit),
        removed: without(removed, digit),
      }));
}

/** A tool erases the entry, or else its own kind of writing. The digit tool goes on to all kinds. */
export function erase(board: Board, cells: number[], tool: Tool): Board {
  const digit = { digit: "" };
  const corner = { corner: "" };
  const centre = board.auto ? { removed: "" } : { centre: "", removed: "" };
  const [color, ink] = [{ color: 0 }, { inks: "" }];
  const layers: Record<Tool, Partial<Cell>[]> = {
    digit: [digit, { ...corner, ...centre }, { ...color, ...ink }],
    corner: [digit, corner],
    centre: [digit, centre],
    color: [color],
    ink: [ink],
  };
  const erased = layers[tool].map((layer) => change(board, cells, () => layer));
  return erased.find((next) => !sameBoard(next, board)) ?? board;
}

/** Writes the candidates into each empty cell that has no centre marks. */
export const fillMarks = (board: Board, allowed: string[]): Board => ({
  ...change(board, [...allowed.keys()], ({ centre, removed }, cell) => ({
    centre: centre || without(allowed[cell], removed),
  })),
  auto: false,
});

/** For the practice screen, which takes no geometry yet. */
export const CELLS = CLASSIC.cells;
export const cellName = (cell: number): string => nameOf(CLASSIC, cell);
export const cellNamed = (name: string): number => cellsNamed(CLASSIC, name)[0];
