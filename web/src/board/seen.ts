import { local } from "../engine/local";
import type { Geometry } from "./geometry";

/**
 * The cells that cannot hold what this one does. A variant's cages and knights' moves add to those of
 * its houses, so the engine is asked which cells lose their 1 when it stands here alone.
 */
export function seenFrom({ size, peers, cells, variant }: Geometry, from: number): number[] {
  if (!variant?.clues.length || variant.unread) return peers[from];
  const puzzle = JSON.parse(variant.definition) as { grid: { region?: number }[][] };
  const [before, after] = [undefined, from].map((filled) => {
    const grid = puzzle.grid.map((squares, row) =>
      squares.map(({ region }, column) => ({
        region,
        ...(row * size + column === filled && { value: 1, given: true }),
      })),
    );
    return local.candidates(JSON.stringify({ ...puzzle, grid })).map((each) => each.includes("1"));
  });
  const loses = (cell: number): boolean => cell !== from && before[cell] && !after[cell];
  return cells.filter((cell) => peers[from].includes(cell) || loses(cell));
}
