/** What the player reads for a variant's rules, by their f-puzzles keys. */
import type { Clue } from "nonet";
import { type Geometry, usualBoxes } from "../board/geometry";
import { msg, t } from "./words";

/** Regions that are not boxes count as a rule. */
const NAMES: Record<string, string> = {
  jigsaw: msg("Jigsaw"),
  diagonal: msg("Diagonal"),
  windoku: msg("Windoku"),
  extraregion: msg("Extra region"),
  disjointgroups: msg("Disjoint groups"),
  antiknight: msg("Anti-knight"),
  antiking: msg("Anti-king"),
  nonconsecutive: msg("Non-consecutive"),
  killercage: msg("Killer"),
  thermometer: msg("Thermometer"),
  slowthermometer: msg("Slow thermometer"),
  arrow: msg("Arrow"),
  doublearrow: msg("Double arrow"),
  difference: msg("White dot"),
  ratio: msg("Black dot"),
  "negative-ratio": msg("All black dots given"),
  xv: "XV",
  "negative-xv": msg("All X and V given"),
  whispers: msg("Whispers"),
  renban: msg("Renban"),
  nabner: msg("Nabner"),
  palindrome: msg("Palindrome"),
  betweenline: msg("Between line"),
  lockout: msg("Lockout line"),
  regionsumline: msg("Region sum line"),
  zipperline: msg("Zipper line"),
  entropicline: msg("Entropic line"),
  modularline: msg("Modular line"),
  parityline: msg("Parity line"),
  odd: msg("Odd"),
  even: msg("Even"),
  minimum: msg("Minimum"),
  maximum: msg("Maximum"),
  quadruple: msg("Quadruple"),
  clone: msg("Clone"),
  rowindexer: msg("Row indexer"),
  columnindexer: msg("Column indexer"),
  boxindexer: msg("Box indexer"),
  sandwichsum: msg("Sandwich"),
  littlekillersum: msg("Little killer"),
  xsum: msg("X-sum"),
  skyscraper: msg("Skyscrapers"),
};

/** A rule of the whole grid has no cells, and two of those share a key with a kind of clue. */
function ruleOf({ rule, cells }: Clue): string {
  if (rule.startsWith("diagonal")) return "diagonal";
  return !cells.length && `negative-${rule}` in NAMES ? `negative-${rule}` : rule;
}

const WINDOW_CORNERS = "10,14,46,50";

/** Whether its extra regions are the four windows of a 9x9. */
function isWindoku({ size, variant }: Geometry): boolean {
  const extras = variant?.clues.filter(({ rule }) => rule === "extraregion") ?? [];
  const corners = extras.map(({ cells }) => Math.min(...cells)).sort();
  return size === 9 && String(corners) === WINDOW_CORNERS;
}

function isJigsaw({ size, regions }: Geometry): boolean {
  const firstCells = (numbers: number[]): string => String(numbers.map((n) => numbers.indexOf(n)));
  return regions.some(Boolean) && firstCells(regions) !== firstCells(usualBoxes(size));
}

function rulesOf(geometry: Geometry): string[] {
  const ofClues = geometry.variant?.clues.map(ruleOf) ?? [];
  const rules = new Set([...(isJigsaw(geometry) ? ["jigsaw"] : []), ...ofClues]);
  return [...rules].map((rule) =>
    rule === "extraregion" && isWindoku(geometry) ? "windoku" : rule,
  );
}

/** Each sign, the rule under which all that fit are given, and what to say without that rule. */
const SIGNS = [
  ["difference", "nonconsecutive", msg("Not every possible white dot is necessarily given.")],
  ["ratio", "negative-ratio", msg("Not every possible black dot is necessarily given.")],
  ["xv", "negative-xv", msg("Not every possible X or V is necessarily given.")],
];

/** What a player must know that no clue states. */
export function unstatedRules(geometry: Geometry): string[] {
  const { size, regions } = geometry;
  const rules = rulesOf(geometry);
  const open = SIGNS.filter(([sign, all]) => rules.includes(sign) && !rules.includes(all));
  const hasBoxes = regions.some(Boolean) && regions[0] === regions[size];
  const houses = isJigsaw(geometry)
    ? msg("Each row, column and region holds 1 to {size} once.")
    : hasBoxes
      ? msg("Each row, column and box holds 1 to {size} once.")
      : msg("Each row and column holds 1 to {size} once.");
  return [...open.map(([, , words]) => t(words)), t(houses, { size })];
}

export const ruleName = (rule: string): string => t(NAMES[rule] ?? rule);

export const clueName = (clue: Clue): string => ruleName(ruleOf(clue));

export const sizeName = (size: number): string => `${size}×${size}`;

/** The size and the rules, in no language. Empty for classic Sudoku. */
export const kindOf = (geometry: Geometry): string =>
  geometry.variant ? [geometry.size, ...rulesOf(geometry)].join(" ") : "";

/** Such as "6×6 Killer". */
export function kindName(kind: string): string {
  const [size, ...rules] = kind.split(" ");
  const isKropki = (rule: string): boolean => ["difference", "ratio"].includes(rule);
  const names = rules
    .filter((rule) => !rule.startsWith("negative-"))
    .map((rule) => (isKropki(rule) ? t("Kropki") : ruleName(rule)));
  const sized = size && (size !== "9" || !names.length) ? sizeName(Number(size)) : "";
  return `${sized} ${[...new Set(names)].join(" + ")}`.trim();
}

/** For a screen reader: each clue on a cell, with its number among its kind and what it shows. */
export function cluesAt({ variant, regions }: Geometry, cell: number): string[] {
  if (!variant) return [];
  const clues = variant.clues.filter(({ cells }) => cells.includes(cell));
  const told = clues.map((clue) => {
    const number = variant.clues.filter(({ rule }) => rule === clue.rule).indexOf(clue) + 1;
    const values = { name: clueName(clue), number, place: clue.cells.indexOf(cell) + 1 };
    const words = t("{name} {number} cell {place}", values);
    return clue.value === undefined ? words : `${words} (${clue.value})`;
  });
  return regions[cell] ? [t("region {number}", { number: regions[cell] }), ...told] : told;
}
