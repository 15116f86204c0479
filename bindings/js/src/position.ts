/** Between a Position and the library's handle for it. */
import { arrayOf, string } from "./arguments.js";
import { InputError } from "./errors.js";
import type { Library } from "./library.js";
import type { Basis, Position } from "./types.js";

/** In the order of nonet_basis. */
const BASES: readonly Basis[] = ["givens", "solved-cells", "pencil-marks"];
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const ALL_DIGITS = 0x1ff;
const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

const digitOf = (symbol: string): number => Math.max(SYMBOLS.indexOf(symbol), 0);
const maskOf = (digits: string): number =>
  [...digits].reduce((mask, symbol) => mask | ((1 << digitOf(symbol)) >> 1), 0);
export const digitsOf = (mask: number): string =>
  [...SYMBOLS.slice(1)].filter((_, index) => (mask >> index) & 1).join("");

export const cellsIn = (library: Library, handle: number): number[] =>
  Array.from({ length: library.call("puzzle_size", handle) ** 2 }, (_, cell) => cell);

function cellsOf(line: unknown, name: string, size = 9, length = size ** 2): string {
  const cells = string(line, name);
  if (cells.length !== length || new RegExp(`[^0${SYMBOLS.slice(0, size + 1)}]`).test(cells))
    throw new InputError(`${name} must be ${length} digits or dots`);
  return cells;
}

function marksOf(candidates: unknown, size = 9): number[] {
  const cells = arrayOf(string)(candidates, "candidates");
  const stranger = new RegExp(`[^${SYMBOLS.slice(1, size + 1)}]`);
  if (cells.length !== size ** 2 || cells.some((digits) => stranger.test(digits)))
    throw new InputError(
      `candidates must be ${size ** 2} strings of the digits 1 to ${SYMBOLS[size]}`,
    );
  return cells.map(maskOf);
}

/** Without a definition, the marks that are left and the filled cells stand in for it. */
function definingMarks({ givens, entries, candidates, definition }: Position): number[] {
  if (definition !== undefined) {
    const marks = cellsOf(definition, "definition", 9, 9 * CELLS.length);
    return CELLS.map((cell) => maskOf(marks.slice(9 * cell, 9 * cell + 9)));
  }
  const left = candidates && marksOf(candidates);
  return CELLS.map(
    (cell) => maskOf(givens[cell] + (entries?.[cell] ?? "")) || (left?.[cell] ?? ALL_DIGITS),
  );
}

function unplayedHandle(library: Library, position: Position): number {
  const { basis = "givens", givens } = position;
  if (!BASES.includes(basis)) throw new InputError(`basis must be one of ${BASES.join(", ")}`);
  if (basis === "givens") {
    const digits = Uint8Array.from(givens, (char) => Number(char) || 0);
    return library.make("puzzle_from_givens", "puzzle_free", library.copy(digits));
  }
  const marks = library.copy(Uint16Array.from(definingMarks(position)));
  return library.make("puzzle_from_marks", "puzzle_free", marks, BASES.indexOf(basis));
}

function filled(library: Library, handle: number, given: boolean): string {
  const symbolAt = (cell: number): string => {
    const isGiven = Boolean(library.call("puzzle_is_given", handle, cell));
    return SYMBOLS[isGiven === given ? library.call("puzzle_digit", handle, cell) : 0];
  };
  return cellsIn(library, handle).map(symbolAt).join("");
}

/** A variant's handle comes from its definition, which only a reader can make. */
export function positionHandle(library: Library, position: Position, variant = 0): number {
  const size = variant ? library.call("puzzle_size", variant) : 9;
  const givens = cellsOf(position.givens, "givens", size);
  const entries = position.entries === undefined ? "" : cellsOf(position.entries, "entries", size);
  const marks = position.candidates === undefined ? [] : marksOf(position.candidates, size);
  if (variant && givens.replaceAll("0", ".") !== filled(library, variant, true))
    throw new InputError("givens must be those of the definition");
  const handle = variant || unplayedHandle(library, position);
  const isOpen = (cell: number): boolean => !library.call("puzzle_digit", handle, cell);
  for (const [cell, digit] of [...entries].map(digitOf).entries()) {
    if (digit && digitOf(givens[cell]))
      throw new InputError("the position has an entry on top of a given");
    if (digit && isOpen(cell)) library.must("puzzle_enter", handle, cell, digit);
  }
  for (const [cell, mask] of marks.entries())
    if (isOpen(cell)) library.must("puzzle_eliminate", handle, cell, ((1 << size) - 1) & ~mask);
  return handle;
}

export function candidatesOf(library: Library, handle: number): string[] {
  return cellsIn(library, handle).map((cell) =>
    digitsOf(library.call("puzzle_candidates", handle, cell)),
  );
}

/** Names the unread rule that would keep the library from judging the puzzle. */
export function requireVerdict(library: Library, handle: number): void {
  const unread = library.constant("puzzle_unread", handle);
  if (unread) throw new InputError(`the puzzle cannot be judged: ${unread}`);
}

export function requireClassic(library: Library, handle: number, call: string): void {
  if (!library.call("puzzle_is_classic", handle))
    throw new InputError(`${call} covers only classic 9x9 Sudoku`);
}

export function writeHandle(
  library: Library,
  handle: number,
  format: string,
  note?: string,
): string {
  return library.read(library.make("puzzle_write", "free", handle, format, note ?? null));
}

/** Nothing where the givens say it all. */
export function definitionOf(library: Library, handle: number): Pick<Position, "definition"> {
  const classic = library.call("puzzle_is_classic", handle);
  if (classic && BASES[library.call("puzzle_basis", handle)] === "givens") return {};
  const unplayed = library.own(library.call("puzzle_copy", handle), "puzzle_free");
  library.call("puzzle_restart", unplayed);
  return { definition: writeHandle(library, unplayed, classic ? "sukaku" : "fpuzzles-json") };
}

export function positionOf(library: Library, handle: number): Position {
  const hasMarks = library.call("puzzle_has_marks", handle);
  return {
    basis: BASES[library.call("puzzle_basis", handle)],
    givens: filled(library, handle, true),
    entries: filled(library, handle, false),
    ...(hasMarks ? { candidates: candidatesOf(library, handle) } : {}),
    ...definitionOf(library, handle),
  };
}
