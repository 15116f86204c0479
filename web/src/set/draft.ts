/** A puzzle that is being set. It is an f-puzzles object, so a rule with no tool here is kept too. */
import { type Geometry, usualBoxes } from "../board/geometry";
import { local } from "../engine/local";
import { type Game, newGame } from "../game/game";

interface Square {
  value?: number;
  given?: boolean;
  /** From 0, and only where it is not the usual box. */
  region?: number | null;
}

export interface Draft {
  size: number;
  grid: Square[][];
  title?: string;
  negative?: string[];
  [rule: string]: unknown;
}

export const blankDraft = (size: number): Draft => ({
  size,
  grid: Array.from({ length: size }, () => Array.from({ length: size }, () => ({}))),
});

export const draftOf = ({ start, title }: Game): Draft => ({
  ...(JSON.parse(local.write(start, { format: "fpuzzles-json" })) as Draft),
  title,
});

export const withSquares = (draft: Draft, cells: number[], changes: Square): Draft => ({
  ...draft,
  grid: draft.grid.map((squares, row) =>
    squares.map((square, column) =>
      cells.includes(row * draft.size + column) ? { ...square, ...changes } : square,
    ),
  ),
});

/** From 1, or 0 for a cell in none. */
function regionsOf({ size, grid }: Draft): number[] {
  const boxes = usualBoxes(size);
  return grid
    .flat()
    .map(({ region }, cell) => (region === undefined ? boxes[cell] : (region ?? -1) + 1));
}

/** The two rules that f-puzzles keeps in its list "negative" are named "negative-xv" and so on. */
const negated = (flag: string): string | undefined => /^negative-(.+)/.exec(flag)?.[1];

export function hasFlag(draft: Draft, flag: string): boolean {
  const kind = negated(flag);
  return Boolean(kind ? draft.negative?.includes(kind) : draft[flag]);
}

export function withFlag(draft: Draft, flag: string, on: boolean): Draft {
  const kind = negated(flag);
  if (!kind) return { ...draft, [flag]: on || undefined };
  const others = draft.negative?.filter((each) => each !== kind) ?? [];
  return { ...draft, negative: on ? [...others, kind] : others };
}

export interface Reading {
  /** While some regions are uneven, it has none. */
  game: Game;
  geometry: Geometry;
  /** The regions that have too many cells or too few. */
  uneven: { region: number; cells: number }[];
}

/** Throws the engine's error if it refuses a clue. */
export function readDraft(draft: Draft): Reading {
  const regions = regionsOf(draft);
  const uneven = [...new Set(regions)]
    .sort((a, b) => a - b)
    .map((region) => ({ region, cells: regions.filter((each) => each === region).length }))
    .filter(({ region, cells }) => region && cells !== draft.size);
  const readable = uneven.length
    ? withSquares(draft, [...regions.keys()], { region: null })
    : draft;
  const game = newGame(local.position(JSON.stringify(readable)), draft.title);
  return { game, geometry: { ...game.geometry, regions }, uneven };
}
