/** The times of solved games, which outlast the games. docs/app.md describes the format. */
import type { Game } from "../game/game";
import { kindOf } from "../language/rules";
import { readStored, tryToStore } from "./storage";

const KEY = "nonet.times";
const VERSION = 1;

interface Result {
  level: string;
  /** Of a variant; see kindOf. */
  kind?: string;
  seconds: number;
  /** Whether hints were taken, or it came with some cells filled. */
  aided: boolean;
}

export interface LevelTimes {
  solved: number;
  /** Of the games that were solved unaided. */
  best?: number;
  mean?: number;
}

/** By the key of their game. Nothing if what is stored is damaged or newer, and must be left. */
function readResults(): Record<string, Result> | undefined {
  const text = readStored(KEY);
  if (text === null) return {};
  try {
    const { version, games } = JSON.parse(text) as {
      version: number;
      games: Record<string, Result>;
    };
    const sound = Object.values(games).every(({ seconds }) => Number.isSafeInteger(seconds));
    return version === VERSION && sound ? games : undefined;
  } catch {
    return undefined;
  }
}

export function recordTime(key: string, game: Game): void {
  const { level, seconds, hints, history } = game;
  const results = readResults();
  if (!results || key in results || !level) return;
  const aided = hints[0] > 0 || history[0].cells.some(({ digit }) => digit);
  const kind = kindOf(game.geometry) || undefined;
  const games = { ...results, [key]: { level, kind, seconds, aided } };
  tryToStore(KEY, JSON.stringify({ version: VERSION, games }));
}

export const timedKinds = (): string[] => [
  ...new Set(Object.values(readResults() ?? {}).map(({ kind = "" }) => String(kind))),
];

export function timesAt(level: string, kind: string): LevelTimes {
  const results = Object.values(readResults() ?? {}).filter(
    (each) => each.level === level && (each.kind ?? "") === kind,
  );
  const times = results.filter(({ aided }) => !aided).map(({ seconds }) => seconds);
  if (!times.length) return { solved: results.length };
  const mean = Math.round(times.reduce((sum, seconds) => sum + seconds) / times.length);
  return { solved: results.length, best: Math.min(...times), mean };
}
