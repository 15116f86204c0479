/** The arithmetic that a killer's player would do on paper. */
import type { Clue } from "nonet";
import type { Geometry } from "../board/geometry";

export interface Cage extends Clue {
  value: number;
}

export const cagesOf = ({ variant }: Geometry): Cage[] =>
  variant?.clues.filter(
    (clue): clue is Cage => clue.rule === "killercage" && Boolean(clue.value),
  ) ?? [];

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The ways to make a sum of so many different digits from `least` to `most`, each in rising order. */
function* ways(sum: number, count: number, least: number, most: number): Generator<number[]> {
  if (!count && !sum) yield [];
  if (!count || sum > count * most) return;
  for (let first = least; first <= most && first * count <= sum; first++)
    for (const rest of ways(sum - first, count - 1, first + 1, most)) yield [first, ...rest];
}

/**
 * Those in which each cell has a digit and each digit a cell. `options` has, for each cell of the
 * grid, what stands there or what still can.
 */
export const combinations = (
  size: number,
  { value, cells }: Cage,
  options: number[][],
): number[][] =>
  [...ways(value, cells.length, 1, size)].filter(
    (way) =>
      cells.every((cell) => way.some((digit) => options[cell].includes(digit))) &&
      way.every((digit) => cells.some((cell) => options[cell].includes(digit))),
  );

/** The total of cells that are whole rows, whole columns or whole regions; otherwise nothing. */
export function totalOfHouses({ size, houses }: Geometry, cells: number[]): number | undefined {
  const whole = Object.keys(houses).filter((name) =>
    houses[name].every((at) => cells.includes(at)),
  );
  const fill = (kind: string): boolean =>
    whole.filter((name) => name.startsWith(kind)).length * size === cells.length;
  return [..."rcb"].some(fill) ? (cells.length * (size + 1)) / 2 : undefined;
}

/**
 * What some cells add up to, and how many of them that leaves out. A cage counts if they hold all of
 * its empty cells, and any other cell by its digit.
 */
export function sumOf(
  cages: Cage[],
  cells: number[],
  values: number[],
): { sum: number; unknown: number } {
  const empty = new Set(cells.filter((cell) => !values[cell]));
  let sum = total(cells.map((cell) => values[cell]));
  for (const cage of cages) {
    const open = cage.cells.filter((cell) => !values[cell]);
    if (!open.length || !open.every((cell) => empty.has(cell))) continue;
    sum += cage.value - total(cage.cells.map((cell) => values[cell]));
    for (const cell of open) empty.delete(cell);
  }
  return { sum, unknown: empty.size };
}
