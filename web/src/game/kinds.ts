/** The kinds of puzzle that New offers, by the generator's names for them. */
import { msg } from "../language/words";

export interface Kind {
  name: string;
  /** In a sentence. */
  rule: string;
  /** The sides of the grids that it is made on. */
  sizes: number[];
}

export const SIZES = [4, 6, 8, 9, 12, 16];
const UP_TO_NINE = [4, 6, 8, 9];
const SIX_TO_NINE = [6, 8, 9];

const kind = (name: string, sizes: number[], rule: string): Kind => ({ name, rule, sizes });

export const KINDS: Record<string, Kind> = {
  classic: kind(msg("Classic"), SIZES, msg("Each row, column and box holds every digit once.")),
  killer: kind(
    msg("Killer"),
    UP_TO_NINE,
    msg("The digits in a cage differ, and add up to its sum."),
  ),
  jigsaw: kind(msg("Jigsaw"), UP_TO_NINE, msg("Regions of any shape take the place of the boxes.")),
  x: kind(msg("Diagonal"), SIZES, msg("Both long diagonals hold every digit once, too.")),
  windoku: kind(msg("Windoku"), [9], msg("Each shaded window holds every digit once, too.")),
  thermo: kind(
    msg("Thermometer"),
    UP_TO_NINE,
    msg("Digits rise along a thermometer, from its bulb."),
  ),
  arrow: kind(
    msg("Arrow"),
    SIX_TO_NINE,
    msg("The digits along an arrow add up to the one in its circle."),
  ),
  kropki: kind(
    msg("Kropki"),
    UP_TO_NINE,
    msg("A white dot joins consecutive digits, and a black one a digit and its double."),
  ),
  xv: kind("XV", SIX_TO_NINE, msg("Two digits add up to 10 across an X, and to 5 across a V.")),
  sandwich: kind(
    msg("Sandwich"),
    SIX_TO_NINE,
    msg("A clue outside is the sum of the digits between the lowest and the highest."),
  ),
  whispers: kind(
    msg("Whispers"),
    SIX_TO_NINE,
    msg("Neighbours on a green line differ by at least half the highest digit."),
  ),
  renban: kind(
    msg("Renban"),
    SIX_TO_NINE,
    msg("A purple line holds consecutive digits, in any order."),
  ),
  antiknight: kind(
    msg("Anti-knight"),
    SIX_TO_NINE,
    msg("Cells that are a knight's move apart hold different digits."),
  ),
  nonconsecutive: kind(
    msg("Non-consecutive"),
    SIX_TO_NINE,
    msg("Cells that share a side never hold consecutive digits."),
  ),
};

/** What to make: one kind or two, and a size that suits them. */
export interface Order {
  kinds: string[];
  size: number;
}

export const sizesFor = (kinds: string[]): number[] =>
  SIZES.filter((size) => kinds.every((each) => KINDS[each].sizes.includes(size)));

/** A wish that cannot be met, such as a size that was chosen for another kind, gives way. */
export function orderOf(wish: { kind: string; secondKind: string; gridSize: number }): Order {
  const isRule = (each: string): boolean => each !== "classic" && Object.hasOwn(KINDS, each);
  const kinds = isRule(wish.kind) ? [...new Set([wish.kind, wish.secondKind])].filter(isRule) : [];
  return { kinds, size: sizesFor(kinds).includes(wish.gridSize) ? wish.gridSize : 9 };
}

export const isClassic = ({ kinds, size }: Order): boolean => size === 9 && !kinds.length;

/** A small grid seldom needs more, and a large one takes too long to make. */
const HARDEST: Record<number, string> = { 4: "medium", 6: "expert", 12: "hard", 16: "hard" };

/** Of all the levels, in rising order, those that are worth asking for. */
export function levelsFor({ kinds, size }: Order, levels: string[]): string[] {
  const least = kinds.includes("sandwich") ? "easy" : levels[0];
  const hasOnlySingles = size === 4 && kinds.every((each) => each === "jigsaw" || each === "x");
  const most = hasOnlySingles ? levels[0] : (HARDEST[size] ?? levels[levels.length - 1]);
  return levels.slice(levels.indexOf(least), levels.indexOf(most) + 1);
}
