/** A player's moves, and taking them back. */
import { int } from "./arguments.js";
import type { Library } from "./library.js";
import { positionOf } from "./position.js";
import type { Position } from "./types.js";

function digitOf(value: unknown): number {
  const digit = int(value, "digit");
  if (digit < 1 || digit > 9) throw new RangeError(`digit must be from 1 to 9, not ${digit}`);
  return digit;
}

export function erase(library: Library, puzzle: number, cell: number): Position {
  if (library.call("puzzle_erase", puzzle, int(cell, "cell")))
    throw new RangeError(`cell ${cell} is a given, or outside the grid`);
  return positionOf(library, puzzle);
}

export function enter(library: Library, puzzle: number, cell: number, digit: number): Position {
  erase(library, puzzle, cell);
  library.must("puzzle_enter", puzzle, cell, digitOf(digit));
  return positionOf(library, puzzle);
}

export function mark(
  library: Library,
  puzzle: number,
  move: "eliminate" | "restore",
  cell: number,
  digit: number,
): Position {
  if (library.call(`puzzle_${move}`, puzzle, int(cell, "cell"), 1 << (digitOf(digit) - 1)))
    throw new RangeError(`cell ${cell} is filled, or outside the grid`);
  return positionOf(library, puzzle);
}
