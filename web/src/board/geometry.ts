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
  /** For each cell, the others that may not hold the same digit. */
  peers: number[][];
}

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

export const rowOf = ({ size }: Pick<Geometry, "size">, cell: number): number =>
  Math.floor(cell / size);
export const columnOf = ({ size }: Pick<Geometry, "size">, cell: number): number => cell % size;

/** Rows, columns, and boxes of this many rows and columns. */
export function boxedGeometry(height: number, width: number): Geometry {
  const size = height * width;
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const [rows, columns] = [rowOf, columnOf].map((of) => cells.map((cell) => of({ size }, cell)));
  const regions = cells.map(
    (cell) => Math.floor(rows[cell] / height) * height + Math.floor(columns[cell] / width),
  );
  const houses: Geometry["houses"] = {};
  for (const [kind, numbers] of Object.entries({ r: rows, c: columns, b: regions }))
    for (const cell of cells) (houses[kind + (numbers[cell] + 1)] ??= []).push(cell);
  const peers = cells.map((cell) => {
    const shared = Object.values(houses).filter((house) => house.includes(cell));
    return [...new Set(shared.flat())].filter((other) => other !== cell);
  });
  return { size, digits: [...SYMBOLS.slice(0, size)], cells, houses, regions, peers };
}

export const CLASSIC = boxedGeometry(3, 3);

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
