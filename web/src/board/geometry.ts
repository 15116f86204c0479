import type { Clue, Rules } from "nonet";

/** The shape of a board. Nothing else in the app knows how large one is, or which cells meet. */
export interface Geometry {
  /** Of a side, and so also the number of digits. */
  size: number;
  /** One character each, in order. */
  digits: string[];
  /** Numbered from 0, in reading order. */
  cells: number[];
  /** The cells of each house, by the engine's name for it: "r4", "c7" or "b6". */
  houses: Record<string, number[]>;
  /** For each cell, the box or jigsaw piece that heavy lines draw round it. */
  regions: number[];
  /** For each cell, the others of its row, column and region. */
  peers: number[][];
  /** Absent for classic Sudoku. */
  variant?: Variant;
}

export interface Variant {
  definition: string;
  clues: Clue[];
  /** About a rule that the engine cannot read. It then gives no verdict and no hint. */
  unread?: string;
}

/** A larger grid has cells too small for a finger. */
export const LARGEST_SIZE = 16;

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

export const rowOf = ({ size }: Pick<Geometry, "size">, cell: number): number =>
  Math.floor(cell / size);
export const columnOf = ({ size }: Pick<Geometry, "size">, cell: number): number => cell % size;

/** The definition is a variant's: its f-puzzles object, as text. */
export function geometryOf({ size, regions, clues, unread }: Rules, definition?: string): Geometry {
  const cells = [...regions.keys()];
  const [rows, columns] = [rowOf, columnOf].map((of) =>
    cells.map((cell) => of({ size }, cell) + 1),
  );
  const houses: Geometry["houses"] = {};
  for (const [kind, numbers] of Object.entries({ r: rows, c: columns, b: regions }))
    for (const cell of cells) if (numbers[cell]) (houses[kind + numbers[cell]] ??= []).push(cell);
  const peers = cells.map((cell) => {
    const shared = [`r${rows[cell]}`, `c${columns[cell]}`, `b${regions[cell]}`];
    return [...new Set(shared.flatMap((name) => houses[name] ?? []))].filter((at) => at !== cell);
  });
  const variant = definition === undefined ? undefined : { definition, clues, unread };
  return { size, digits: [...SYMBOLS.slice(0, size)], cells, houses, regions, peers, variant };
}

/** Each cell's box, from 1. They are as square as can be, and no taller than wide. */
export function usualBoxes(size: number): number[] {
  let height = Math.floor(Math.sqrt(size));
  while (size % height) height--;
  return Array.from({ length: size * size }, (_, cell) => {
    const band = Math.floor(rowOf({ size }, cell) / height);
    return band * height + Math.floor((columnOf({ size }, cell) * height) / size) + 1;
  });
}

export const CLASSIC = geometryOf({ size: 9, regions: usualBoxes(9), clues: [] });

/** What a digit is worth, which is also how it is shown: "A" is 10. A blank is 0. */
export const valueOf = (digit: string): number => (digit ? SYMBOLS.indexOf(digit) + 1 : 0);

export const cellName = (geometry: Geometry, cell: number): string =>
  `r${rowOf(geometry, cell) + 1}c${columnOf(geometry, cell) + 1}`;

/** The cells of what a step names: a cell (r4c7), a candidate (5r4c7) or a digit's house (5b6). */
export function cellsNamed({ size, houses }: Geometry, name: string): number[] {
  const [, row, column] = /r(\d+)c(\d+)$/.exec(name) ?? [];
  if (row) return [(Number(row) - 1) * size + Number(column) - 1];
  return houses[name.replace(/^\d+/, "")] ?? [];
}

/** The digit and cell of a name such as 5r4c7. */
export const candidateNamed = (geometry: Geometry, name: string): [string, number] => [
  geometry.digits[parseInt(name) - 1],
  cellsNamed(geometry, name)[0],
];
