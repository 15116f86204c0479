/** What the player reads for the engine's ids. One that is new to the app is shown as it is. */
import type { Game } from "../game/game";
import { kindName, kindOf } from "./rules";
import { msg, t } from "./words";

export const capitalise = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1).replaceAll("-", " ");

const naming =
  (names: Record<string, string>) =>
  (id: string): string =>
    Object.hasOwn(names, id) ? t(names[id]) : capitalise(id);

export const levelName = naming({
  beginner: msg("Beginner"),
  easy: msg("Easy"),
  medium: msg("Medium"),
  hard: msg("Hard"),
  expert: msg("Expert"),
  master: msg("Master"),
  extreme: msg("Extreme"),
});

export const familyName = naming({
  singles: msg("Singles"),
  intersections: msg("Intersections"),
  subsets: msg("Subsets"),
  fish: msg("Fish"),
  "single-digit": msg("Single-digit patterns"),
  wings: msg("Wings"),
  uniqueness: msg("Uniqueness"),
  coloring: msg("Colouring"),
  chains: msg("Chains"),
  als: msg("Almost locked sets"),
  enumeration: msg("Enumeration"),
  oriented: msg("Whips and braids"),
  exotic: msg("Exotic patterns"),
  "set-logic": msg("Set logic"),
  clues: msg("Clues of variants"),
  "last-resort": msg("Last resorts"),
});

export const symmetryName = naming({
  none: msg("None"),
  rotate180: msg("Half turn"),
  rotate90: msg("Quarter turn"),
  horizontal: msg("Top and bottom"),
  vertical: msg("Left and right"),
  diagonal: msg("Diagonal"),
  antidiagonal: msg("Other diagonal"),
  "both-axes": msg("Both axes"),
  "both-diagonals": msg("Both diagonals"),
  dihedral: msg("Every way"),
});

/** Its kind and its level, such as "Killer · Hard". */
export const gameClass = ({ geometry, level }: Game): string =>
  [kindName(kindOf(geometry)), levelName(level)].filter(Boolean).join(" · ");

export const gameName = (game: Game): string => game.title || gameClass(game) || t("Sudoku");
