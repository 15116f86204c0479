/** Puzzles, and what calls return. All of it is plain JSON. */

/** What defines a puzzle. In a pencil-mark grid the solved cells stand in for unknown givens. */
export type Basis = "givens" | "solved-cells" | "pencil-marks";

/** A puzzle as it was set, with the entries and pencil marks that a player has made since. */
export interface Position {
  basis?: Basis | undefined;
  /** A character for each cell, with "." for a blank and "A" to "P" for 10 to 25. */
  givens: string;
  entries?: string | undefined;
  /** The digits of each cell. Left out where the player keeps no pencil marks. */
  candidates?: readonly string[] | undefined;
  /**
   * Unless the basis is "givens": the 729 pencil marks as they were set. For a puzzle that is not
   * classic: its f-puzzles object as text.
   */
  definition?: string | undefined;
}

/** A position, or one puzzle in any format. */
export type Puzzle = Position | string;

/** Rows of grey, grey and alpha, RGB or RGBA bytes. A canvas's ImageData is one. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

export type PhotoWarning =
  "improper" | "handwriting" | "marks-unread" | "marks-partial" | "several-grids";

export interface PhotoReading {
  position: Position;
  /** For each cell, from 0 to 100. */
  confidence: number[];
  /** The cells that a person should check, numbered from 0. */
  doubtful: number[];
  warnings: PhotoWarning[];
  /** The warnings and the doubtful cells in words, or "" if there are none. */
  message: string;
  /** The grid's x and y in the picture, clockwise from r1c1. */
  corners: [number, number][];
}

export type Verdict = "unique" | "multiple" | "none" | "conflict" | "solvable" | "gave-up";

export type Answer =
  | { verdict: "unique" | "solvable"; solution: string }
  | { verdict: Exclude<Verdict, "unique" | "solvable">; solution?: undefined };

export interface Conflict {
  digit: number;
  /** "r4", "c7" or "b6". */
  house: string;
  /** Numbered from 0, in reading order. */
  cells: number[];
  /** Of a broken clue, which has the digit 0 and no house: its f-puzzles key. */
  rule?: string;
}

/** One use of a rule, such as a cage. A rule of the whole grid has no cells. */
export interface Clue {
  /** Its f-puzzles key, such as "killercage". */
  rule: string;
  title: string;
  value?: number;
  cells: number[];
}

/** What a puzzle asks besides different digits in each row and column. */
export interface Rules {
  size: number;
  /** Each cell's box or region from 1, or 0 if it lies in none. */
  regions: number[];
  clues: Clue[];
  /** About a rule that is only in words, a drawing or a script. Such a puzzle gets no verdict. */
  unread?: string;
}

export interface WitnessPart {
  role: string;
  index?: number;
  candidates?: string[];
  cells?: string[];
  houses?: string[];
  digits?: number[];
  constraints?: string[];
  numbers?: number[];
}

/** A sentence, or a part of one, for a program that words it itself. */
export interface Message {
  id: string;
  arguments: Record<string, number | string | number[] | string[] | Message[]>;
}

export interface Step {
  technique: string;
  title: string;
  place: string[];
  eliminate: string[];
  truths: string[];
  links: string[];
  assumes: string[];
  cells?: string[];
  /** Its truths, or the cells of its deadly pattern if those are more. */
  size?: number;
  /** Of a single: the placed digits that force it. */
  blockers?: string[];
  /** In a list of all steps: how many digits it and the singles after it place. */
  progress?: number;
  /** In a list of all steps: what then solves the rest of the puzzle, if either does. */
  finishes?: "singles" | "basics";
  witness: WitnessPart[];
  text: string;
  notation: string;
  /** With the option messages, as are the next two: the id of a title such as "Grouped W-Wing". */
  variant?: string;
  messages?: Message[];
  where_messages?: Message[];
  /** In a variant: the clues that its proof uses, such as "thermometer:r1c1,r1c2". */
  clues?: string[];
}

/** The step format, as the command prints it with --json. */
export interface Report {
  version: number;
  kind: "path" | "hint" | "steps";
  position: Position & { basis: Basis; entries: string; candidates: string[] };
  status: "solved" | "found" | "stuck" | "gave-up" | "mistake" | "multiple" | "none" | "conflict";
  message: string;
  messages?: Message[];
  mistake?: { kind: "wrong-digit" | "removed-candidate"; candidate: string };
  /** Of a short path: the sizes of its steps beyond basics, and whether that is proved least. */
  reading?: number;
  shortest?: boolean;
  /** Of a list of all steps, as are the next two. */
  verdict?: Verdict;
  cut_short?: string[];
  left_out?: string[];
  steps: Step[];
}

/** One shape of a picture, as nonet_shape in nonet.h describes it. */
export interface Shape {
  kind: "box" | "circle" | "line" | "curve" | "polygon" | "text";
  /** What it stands for, such as "eliminated". */
  role: string;
  points: [x: number, y: number][];
  size: number;
  /** 0xRRGGBBAA, or 0 for none. */
  fill: number;
  stroke: number;
  strokeWidth: number;
  dash: number;
  bold: boolean;
  text: string;
  /** If it shows a clue, the index of that among the puzzle's. */
  clue?: number;
}

export interface Picture {
  /** The side of its square. */
  size: number;
  /** The top left corner of the first cell, and the side of a cell. */
  grid: { left: number; top: number; cell: number };
  /** In the order of painting. */
  shapes: Shape[];
}

/** The fault is a phrase that can follow the step's name. */
export type Verification = { proved: true; fault?: undefined } | { proved: false; fault: string };

/** Only a puzzle with exactly one solution has a grade. Any other has just its verdict. */
type Graded<Fields> =
  | ({ verdict: "unique" } & Fields)
  | ({ verdict: Exclude<Verdict, "unique"> } & { [Name in keyof Fields]?: undefined });

export interface TechniqueUse {
  id: string;
  count: number;
  points: number;
}

export type Grade = Graded<{
  version: number;
  level: string;
  score: number;
  /** The hardest technique needed. A full grid has none. */
  bottleneck?: string;
  /** Easiest first. Their points add up to the score. */
  techniques: TechniqueUse[];
}>;

/** The rule is Sudoku Explainer's name for what first reached ER. */
export type SeGrade = Graded<{ er: number; ep: number; ed: number; rule: string }>;

/** "none" if no length or depth solves the puzzle, and "gave-up" if the work limit came first. */
export type Rating = number | "none" | "gave-up";
export type WhipGrade = Graded<{ w: Rating; b: Rating }>;
export type DepthGrade = Graded<{ te: Rating }>;
export type BxbGrade = Graded<{ p: Rating }>;

/** What lies inside a puzzle, with the lists that were asked for. Cells are named like "r4c7". */
export interface Inspection {
  minimal: boolean;
  spare: string[];
  backdoors?: string[][];
  unavoidable?: string[][];
  automorphisms?: string[];
  twins?: string[];
  subPuzzles?: string[];
}

/** A minimal puzzle, and how much it counts in a mean over all such. */
export interface Sample {
  puzzle: string;
  weight: number;
}

/** A puzzle from a hunt, with the ratings that its goal or target asks for. */
export interface Find {
  puzzle: string;
  clues: number;
  er?: number;
  ep?: number;
  ed?: number;
  bxb?: number;
}

export interface HuntResult {
  /** Of this call's rounds. */
  finds: Find[];
  /** The puzzle that has come farthest, which need not meet the target. */
  best?: Find;
  /** One for each round so far. */
  logs: string[];
}

export interface Canon {
  /** The minlex form, which two puzzles share exactly when they are isomorphic. */
  canon: string;
  /** A transformation that leads there. */
  transform: string;
  automorphisms: number;
}

export interface Technique {
  id: string;
  /** The first is its title. */
  names: string[];
  family: string;
  level: string;
  /** Empty, or "unique" or "guess", as in a step. */
  assumes: string[];
  summary: string;
  /** Where its search stops; "" if it is exhaustive. */
  bounds: string;
  /** A position at which it fires. */
  example: string;
  byDefault: boolean;
  /** The titles that its steps may have in place of its own, such as "M-Wing". */
  variants: string[];
  /** The id of one that makes all its deductions in other words, or "". */
  restates: string;
  /** The ids of those to learn first. */
  buildsOn: string[];
  /** The id of the lesson that teaches it, or "". */
  lesson: string;
}

/** One position, with pictures to step through. */
export interface LessonFigure {
  kind: "figure";
  position: string;
  /** The step that it shows, if any; or else "" and no deductions. */
  technique: string;
  place: string[];
  eliminate: string[];
  /** Each has a caption, and a number for drawLesson. */
  frames: { number: number; text: string }[];
}

/** In a text, a term stands between stars where it is explained. */
export type LessonBlock = { kind: "heading" | "paragraph" | "item"; text: string } | LessonFigure;

export interface Lesson {
  /** That of its first technique. */
  id: string;
  title: string;
  chapter: string;
  techniques: string[];
  blocks: LessonBlock[];
}

export interface Format {
  name: string;
  summary: string;
  writable: boolean;
}

/** Lines count from 1. */
export interface Reading {
  puzzles: { position: Position; note: string; line: number }[];
  /** Each is something that was meant as a puzzle and cannot be read. */
  errors: { line: number; message: string }[];
  warnings: { line: number; message: string }[];
}
