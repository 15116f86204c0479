/** New puzzles that look like a newspaper's. */
import type { Engine } from "../engine/engine";
import type { Preferences } from "../storage/preferences";
import { type Game, newGame } from "./game";
import { givenAt } from "./puzzle";

/** The harder levels take what comes, since few full grids are hard. */
const CLUES: Record<string, string> = {
  beginner: "38-45",
  easy: "34-40",
  medium: "30-36",
  hard: "28-33",
  expert: "25-33",
};

/** A rare request may meet an empty house each time, and is not kept waiting for ever. */
const MOST_TRIES = 20;

const hasEmptyHouse = (game: Game): boolean =>
  Object.values(game.geometry.houses).some((house) => !house.some((cell) => givenAt(game, cell)));

export async function makeGame(
  engine: Engine,
  { level, symmetry, sparse }: Pick<Preferences, "level" | "symmetry" | "sparse">,
): Promise<Game> {
  const clues = sparse ? undefined : CLUES[level];
  for (let tries = 1; ; tries++) {
    const game = newGame({ givens: await engine.generate({ level, symmetry, clues }) }, "", level);
    if (sparse || !hasEmptyHouse(game) || tries === MOST_TRIES) return game;
  }
}
