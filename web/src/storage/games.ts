/** The games in the browser's storage. Each has a key of its own, so none can replace another. */
import { packGame, unpackGame } from "../game/format";
import { type Game, isUntouched } from "../game/game";
import { puzzleText } from "../game/puzzle";
import { readStored, storedKeys } from "./storage";

/** Version 1 kept its one game under just this key, where it is found like any other. */
const PREFIX = "nonet.game";

export interface Kept {
  key: string;
  /** As it is stored. */
  text: string;
  game: Game;
}

export interface Unreadable extends Omit<Kept, "game"> {
  reason: string;
}

export const freshKey = (): string =>
  `${PREFIX}.${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;

export function loadGame(key: string): Kept | Unreadable | undefined {
  const text = readStored(key);
  if (text === null) return undefined;
  try {
    return { key, text, game: unpackGame(text) };
  } catch (error) {
    return { key, text, reason: (error as Error).message };
  }
}

/** The latest first. */
export function listGames(): { games: Kept[]; unreadable: Unreadable[] } {
  const all = storedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => loadGame(key) ?? []);
  return {
    games: all.filter((each) => "game" in each).sort((a, b) => b.game.played - a.game.played),
    unreadable: all.filter((each) => "reason" in each),
  };
}

/**
 * The kept game that opening this one would only repeat. To `resume`, a bare puzzle matches any
 * game of that puzzle.
 */
export function findTwin(game: Game, resume: boolean): Kept | undefined {
  const moves = (each: Game): string => packGame({ ...each, level: "", seconds: 0, played: 0 });
  return listGames().games.find(
    ({ game: kept }) =>
      puzzleText(kept) === puzzleText(game) &&
      ((resume && isUntouched(game)) || moves(kept) === moves(game)),
  );
}
