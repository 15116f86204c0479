/** New puzzles. A classic one looks like a newspaper's. */
import type { Nonet } from "nonet";
import type { Engine } from "../engine/engine";
import { language, t } from "../language/words";
import type { Preferences } from "../storage/preferences";
import { type Game, newGame } from "./game";
import type { Order } from "./kinds";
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
  engine: Engine | Nonet,
  { level, symmetry, sparse }: Pick<Preferences, "level" | "symmetry" | "sparse">,
): Promise<Game> {
  const clues = sparse ? undefined : CLUES[level];
  for (let tries = 1; ; tries++) {
    const game = newGame({ givens: await engine.generate({ level, symmetry, clues }) }, "", level);
    if (sparse || !hasEmptyHouse(game) || tries === MOST_TRIES) return game;
  }
}

/** Some mixes have no puzzle of a level, or none at all. Yet a medium 6x6 takes 25,000 on average. */
const MOST_VARIANT_TRIES = 300_000;

export async function makeVariant(
  engine: Engine,
  { kinds, size }: Order,
  { level, symmetry }: Pick<Preferences, "level" | "symmetry">,
): Promise<Game> {
  const request = { size, rules: kinds, level, symmetry, workLimit: MOST_VARIANT_TRIES };
  const text = await engine.generate(request).catch((cause: unknown) => {
    throw new Error(t("No such puzzle turned up. Try another level, or a larger grid."), { cause });
  });
  return newGame(await engine.position(text), "", level);
}

export async function todaysGame(engine: Engine): Promise<Game> {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const givens = await engine.daily({ date: local.toISOString().slice(0, 10) });
  const date = now.toLocaleDateString(language(), { dateStyle: "medium" });
  return newGame({ givens }, t("Daily puzzle, {date}", { date }));
}
