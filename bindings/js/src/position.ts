/** Between a Position and the library's handle for it. */
import { arrayOf, string } from "./arguments.js";
import { InputError } from "./errors.js";
import type { Library } from "./library.js";
import type { Basis, Position } from "./types.js";

/** In the order of nonet_basis. */
const BASES: readonly Basis[] = ["givens", "solved-cells", "pencil-marks"];
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const ALL_DIGITS = 0x1ff;

const maskOf = (digits: string): number =>
  [...digits].reduce((mask, digit) => (Number(digit) ? mask | (1 << (+digit - 1)) : mask), 0);
const digitsOf = (mask: number): string =>
  [..."123456789"].filter((_, index) => (mask >> index) & 1).join("");

function cellsOf(line: unknown, name: string, length = 81): string {
  const cells = string(line, name);
  if (cells.length !== length || /[^.0-9]/.test(cells))
    throw new InputError(`${name} must be ${length} digits or dots`);
  return cells;
}

function marksOf(candidates: unknown): number[] {
  const cells = arrayOf(string)(candidates, "candidates");
  if (cells.length !== CELLS.length || cells.some((digits) => /[^1-9]/.test(digits)))
    throw new InputError("candidates must be 81 strings of the digits 1 to 9");
  return cells.map(maskOf);
}

/** Without a definition, the marks that are left and the filled cells stand in for it. */
function definingMarks({ givens, entries, candidates, definition }: Position): number[] {
  if (definition !== undefined) {
    const marks = cellsOf(definition, "definition", 9 * CELLS.length);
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

export function positionHandle(library: Library, position: Position): number {
  const givens = cellsOf(position.givens, "givens");
  const entries = position.entries === undefined ? "" : cellsOf(position.entries, "entries");
  const marks = position.candidates === undefined ? [] : marksOf(position.candidates);
  const handle = unplayedHandle(library, position);
  const isOpen = (cell: number): boolean => !library.call("puzzle_digit", handle, cell);
  for (const cell of CELLS.filter((each) => Number(entries[each]))) {
    if (Number(givens[cell])) throw new InputError("the position has an entry on top of a given");
    if (isOpen(cell)) library.must("puzzle_enter", handle, cell, Number(entries[cell]));
  }
  for (const [cell, mask] of marks.entries())
    if (isOpen(cell)) library.must("puzzle_eliminate", handle, cell, ALL_DIGITS & ~mask);
  return handle;
}

export function candidatesOf(library: Library, handle: number): string[] {
  return CELLS.map((cell) => digitsOf(library.call("puzzle_candidates", handle, cell)));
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
  if (BASES[library.call("puzzle_basis", handle)] === "givens") return {};
  const unplayed = library.own(library.call("puzzle_copy", handle), "puzzle_free");
  library.call("puzzle_restart", unplayed);
  return { definition: writeHandle(library, unplayed, "sukaku") };
}

export function positionOf(library: Library, handle: number): Position {
  const filled = (given: boolean): string =>
    CELLS.map((cell) => {
      const isGiven = Boolean(library.call("puzzle_is_given", handle, cell));
      return (isGiven === given && library.call("puzzle_digit", handle, cell)) || ".";
    }).join("");
  const hasMarks = library.call("puzzle_has_marks", handle);
  return {
    basis: BASES[library.call("puzzle_basis", handle)],
    givens: filled(true),
    entries: filled(false),
    ...(hasMarks ? { candidates: candidatesOf(library, handle) } : {}),
    ...definitionOf(library, handle),
  };
}
