/** What calls can be told. Every option may be left out or undefined; an unknown one is refused. */
import type { Puzzle, Step } from "./types.js";

/** Any whole number from 0 to 2^64 - 1. Above 2^53 - 1 it must be a bigint. */
export type Uint64 = number | bigint;

/** Ids, names, families and levels: in an array, or in one string with commas between. */
export type TechniqueList = string | readonly string[];

export type Notation = "forum" | "yas" | "nice-loop" | "berthier" | "if-then" | "barker";

export interface Progress {
  /** Called now and then in a long call, with the work done. Throw from it to stop the call. */
  onProgress?: ((work: number) => void) | undefined;
}

export interface ReadOptions {
  /** Stop after this many puzzles. */
  limit?: number | undefined;
  /** Admit only this format, and settle its ambiguities in its favour. */
  format?: string | undefined;
  /** Its extension decides what the content leaves open. */
  fileName?: string | undefined;
  /** Put back the leading zeros that a spreadsheet dropped. */
  padZeros?: boolean | undefined;
  /** Rules that every puzzle has, such as "x,antiknight". */
  assume?: string | undefined;
  /** The digits of a line or grid in order, such as "0123456789ABCDEF". */
  symbols?: string | undefined;
}

export interface WriteOptions {
  /** By default "line". */
  format?: string | undefined;
  note?: string | undefined;
}

export interface SolveOptions extends Progress {
  /** Take the first solution, without proving it the only one. */
  first?: boolean | undefined;
  /** Past this many for one puzzle, the verdict is "gave-up". */
  maxGuesses?: number | undefined;
}

export interface CountOptions extends Progress {
  /** Stop at this many solutions. It may be Infinity. */
  limit?: number | undefined;
}

export interface EffortOptions extends Progress {
  /** 1 to 1000, which multiplies the work budget. */
  effort?: number | undefined;
}

export interface Spoken {
  /** One of languages(), "en" by default. Ids, keys and notation are the same in all. */
  language?: string | undefined;
}

export interface StepOptions extends EffortOptions, Spoken {
  /** Also give each sentence as a message's id and arguments. */
  messages?: boolean | undefined;
  only?: TechniqueList | undefined;
  with?: TechniqueList | undefined;
  without?: TechniqueList | undefined;
  /** To be tried first, in this order. Singles that are not listed stay ahead. */
  order?: TechniqueList | undefined;
  notation?: Notation | undefined;
  /** The most truths in a chain, up to 80. */
  maxLength?: number | undefined;
  /** 1 to 3, for trial-and-error. */
  trialDepth?: number | undefined;
  /** What runs inside a trial. */
  trialRules?: "singles" | "intersections" | "subsets" | undefined;
  /** 2 to 4, for pattern-overlay. */
  overlayLevel?: number | undefined;
  tabling?: "nets" | "chains" | undefined;
}

export interface ExplainOptions extends StepOptions {
  /** Seek the least reading beyond basics, at no higher level unless `with` adds techniques. */
  short?: boolean | undefined;
}

export interface HintOptions extends StepOptions {
  /** Give the cheapest run of steps that ends in the next placement. */
  toDigit?: boolean | undefined;
}

export interface ListOptions extends StepOptions {
  /** By the ladder (the default), the smallest first, or those that lead furthest first. */
  sort?: "technique" | "size" | "progress" | undefined;
}

export interface CatalogueOptions extends Spoken {
  /** List those for puzzles that are not classic. Some are in only one of the two lists. */
  variants?: boolean | undefined;
}

export interface GradeOptions extends Progress {
  /** Of the scale; by default the newest. A version gives the same grades in every release. */
  version?: number | undefined;
}

export interface Seeded {
  seed?: Uint64 | undefined;
  /** Which of the seed's results, from 0, as the command numbers the puzzles of a run. */
  index?: Uint64 | undefined;
}

export interface MinimizeOptions extends Seeded, Progress {
  /** A symmetry to keep, which the givens must have. */
  symmetry?: string | undefined;
}

/** What a puzzle must be like. */
export interface Target {
  /** A level, or a range such as "easy-hard". */
  level?: string | undefined;
  /** A score, or a range: "400-600", "400-" or "-600". */
  score?: number | string | undefined;
  /** Sudoku Explainer's ER, or a range such as "7.1-8.0". */
  se?: number | string | undefined;
  /** Its EP and ED, in the same way. */
  ep?: number | string | undefined;
  ed?: number | string | undefined;
  /** Whether ER must equal EP, and be above 2.3. */
  pearl?: boolean | undefined;
  /** The same, for ER, EP and ED. */
  diamond?: boolean | undefined;
  /** Berthier's BxB, or a range. */
  bxb?: number | string | undefined;
  /** The number of givens, or a range. */
  clues?: number | string | undefined;
  /** 81 cells, of which all but ". 0 _ -" are to be given. */
  pattern?: string | undefined;
  /** One of these must be needed. */
  technique?: TechniqueList | undefined;
  /** All that a solver must know, with the singles unless it names some. */
  only?: TechniqueList | undefined;
}

export interface GenerateOptions extends Target, Seeded, Progress {
  /** From 4 to 25; by default 9. */
  size?: number | undefined;
  /** f-puzzles keys and everyday names, such as `["killer", "x"]` or `"killer,x"`. */
  rules?: string | readonly string[] | undefined;
  /** Whether it must have no given to spare. */
  minimal?: boolean | undefined;
  symmetry?: string | undefined;
  /** The most tries; by default 500,000. */
  workLimit?: number | undefined;
}

export interface PracticeOptions extends GenerateOptions {
  technique: TechniqueList;
}

export interface NearOptions extends Progress {
  /** How many givens go, and how many come: from 0 to 4, and by default 1. */
  remove?: number | undefined;
  add?: number | undefined;
  /** Only the puzzles with no given to spare. */
  minimal?: boolean | undefined;
  /** Fill only the cells that were emptied, and give each puzzle in that pattern. */
  keepPattern?: boolean | undefined;
}

/** Which lists are wanted. */
export interface InspectOptions extends Progress {
  backdoors?: boolean | undefined;
  /** The most cells in a set, from 4 to 18. */
  unavoidable?: number | undefined;
  automorphisms?: boolean | undefined;
  twins?: boolean | undefined;
  subPuzzles?: boolean | undefined;
}

export interface SampleOptions extends Progress {
  seed?: Uint64 | undefined;
}

export interface HuntOptions extends Target, Progress {
  seed?: Uint64 | undefined;
  /** With a goal, a find must also beat all those before it. */
  goal?: "fewer-clues" | "more-clues" | "se" | "bxb" | undefined;
  /** Known puzzles, which are searched around and are never finds. */
  start?: readonly Puzzle[] | undefined;
  /** Those of an earlier call with the same options, to go on from there. */
  logs?: readonly string[] | undefined;
}

export interface DailyOptions {
  /** Such as "2027-01-31". By default it is today, by the local clock. */
  date?: string | undefined;
  /** Each name has puzzles of its own. */
  name?: string | undefined;
  /** By default the newest, which is 1. */
  version?: number | undefined;
}

export interface DrawOptions {
  /** A proved step at this position. */
  step?: Step | undefined;
  /** By default the step's notation. */
  title?: string | undefined;
  /** "logic" shows a step as truths and links, and "diagram" its pattern alone. */
  style?: "grid" | "logic" | "diagram" | undefined;
  /** Which of row, column, digit, box and position run down and across. */
  view?: "rc" | "dc" | "dr" | "bp" | "dp" | "db" | undefined;
  /** The one digit to show, or 0 for all. */
  digit?: number | undefined;
  /** Whether to show candidates. */
  marks?: boolean | undefined;
  /** Whether to number the rows and columns. */
  labels?: boolean | undefined;
  theme?: "light" | "dark" | "print" | undefined;
  /** How the digits above 9 are written. */
  numerals?: "numbers" | "letters" | undefined;
  /** Only the clues and lines that go under, or over, cells that one draws oneself. */
  layer?: "all" | "under" | "over" | undefined;
  /** How many arrows of a chain to show. The result comes with the last. */
  arrows?: number | undefined;
  /** The one case of a forcing chain to show, counting from 1; or 0 for all. */
  case?: number | undefined;
}
