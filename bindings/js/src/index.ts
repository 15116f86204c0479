/** Nonet for JavaScript: the C library as WebAssembly. After loading, every call is synchronous. */
import { loadWasm } from "#wasm";
import * as catalogue from "./catalogue.js";
import { daily } from "./daily.js";
import * as grading from "./grade.js";
import * as lessons from "./lessons.js";
import { Library } from "./library.js";
import * as make from "./make.js";
import * as moves from "./moves.js";
import type * as Options from "./options.js";
import { readPhoto } from "./photo.js";
import * as pictures from "./pictures.js";
import { candidatesOf, positionOf } from "./position.js";
import { puzzleHandle, read } from "./reader.js";
import * as research from "./research.js";
import * as rules from "./rules.js";
import * as search from "./search.js";
import * as steps from "./steps.js";
import type * as Types from "./types.js";
import type { Position, Puzzle, Report, Step } from "./types.js";

export { InputError, LimitError, NonetError } from "./errors.js";
export type * from "./options.js";
export type * from "./types.js";

export class Nonet {
  readonly #library: Library;

  /** Of the library, such as "0.1.0". */
  readonly version: string;

  private constructor(library: Library) {
    if (!(library instanceof Library)) throw new TypeError("use await Nonet.load()");
    this.#library = library;
    this.version = library.constant("version");
  }

  /** Finds the package's own WebAssembly, unless it is given the bytes of "nonet/nonet.wasm". */
  static async load(wasm?: ArrayBuffer | Uint8Array): Promise<Nonet> {
    return new Nonet(await Library.load(wasm === undefined ? await loadWasm() : wasm));
  }

  #run<Values extends unknown[], Result>(
    job: (library: Library, ...values: Values) => Result,
    ...values: Values
  ): Result {
    return this.#library.scope(() => job(this.#library, ...values));
  }

  #on<Values extends unknown[], Result>(
    puzzle: Puzzle,
    job: (library: Library, handle: number, ...values: Values) => Result,
    ...values: Values
  ): Result {
    return this.#run((library) => job(library, puzzleHandle(library, puzzle), ...values));
  }

  /** The puzzles of a text, link or file, in any format. One that is unreadable stops no other. */
  read(input: string | Uint8Array | ArrayBuffer, options: Options.ReadOptions = {}): Types.Reading {
    return this.#run(read, input, options);
  }

  /** The position in a photo or a screenshot. It throws an InputError if there is none. */
  readPhoto(pixels: Types.Pixels): Types.PhotoReading {
    return this.#run(readPhoto, pixels);
  }

  /** A whole file of one puzzle, with no line end after it. */
  write(puzzle: Puzzle, options: Options.WriteOptions = {}): string {
    return this.#on(puzzle, catalogue.write, options);
  }

  position(puzzle: Puzzle): Position {
    return this.#on(puzzle, positionOf);
  }

  /** Each cell's digits that neither a filled cell nor the pencil marks rule out. */
  candidates(puzzle: Puzzle): string[] {
    return this.#on(puzzle, candidatesOf);
  }

  /** The position with a digit entered, in place of any earlier entry. Cells count from 0. */
  enter(puzzle: Puzzle, cell: number, digit: number): Position {
    return this.#on(puzzle, moves.enter, cell, digit);
  }

  /** The position without an entry, and with each candidate back that it alone ruled out. */
  erase(puzzle: Puzzle, cell: number): Position {
    return this.#on(puzzle, moves.erase, cell);
  }

  eliminate(puzzle: Puzzle, cell: number, digit: number): Position {
    return this.#on(puzzle, moves.mark, "eliminate", cell, digit);
  }

  /** Puts a candidate back, unless a filled cell or the puzzle's own marks rule it out. */
  restore(puzzle: Puzzle, cell: number, digit: number): Position {
    return this.#on(puzzle, moves.mark, "restore", cell, digit);
  }

  /** Its size, regions and clues. */
  rules(puzzle: Puzzle): Types.Rules {
    return this.#on(puzzle, rules.rules);
  }

  /** For each of those clues, its rule as a sentence for players. */
  statements(puzzle: Puzzle, options: Options.Spoken = {}): string[] {
    return this.#on(puzzle, rules.statements, options);
  }

  /** Each digit repeated in a house, and each broken clue. A grid with none may still have no solution. */
  check(puzzle: Puzzle): Types.Conflict[] {
    return this.#on(puzzle, rules.check);
  }

  /** Solves the puzzle as it was set, whatever a player has entered since. */
  solve(puzzle: Puzzle, options: Options.SolveOptions = {}): Types.Answer {
    return this.#on(puzzle, search.solve, options);
  }

  /** The same answers, in order. Lines of 81 cells are fastest. */
  solveMany(
    puzzles: Iterable<Puzzle> & object,
    options: Options.SolveOptions = {},
  ): Types.Answer[] {
    return this.#run(search.solveMany, puzzles, options);
  }

  /** The number of solutions, up to the limit, which is 1,000,000 by default. */
  count(puzzle: Puzzle, options: Options.CountOptions = {}): number {
    return this.#on(puzzle, search.count, options);
  }

  /** The solutions, up to the limit, which is 1,000 by default. */
  solutions(puzzle: Puzzle, options: Options.CountOptions = {}): string[] {
    return this.#on(puzzle, search.solutions, options);
  }

  /** Each cell's digits that some solution has there. */
  trueCandidates(puzzle: Puzzle, options: Options.Progress = {}): string[] {
    return this.#on(puzzle, search.trueCandidates, options);
  }

  /** The whole path from the player's position, each step the easiest there is. */
  explain(puzzle: Puzzle, options: Options.ExplainOptions = {}): Report {
    return this.#on(puzzle, steps.explain, options);
  }

  /** An easiest next step, or the steps to the next digit; or else the first mistake. */
  hint(puzzle: Puzzle, options: Options.HintOptions = {}): Report {
    return this.#on(puzzle, steps.hint, options);
  }

  /**
   * Every deduction that each chosen technique can make at this position. Whips, braids and nets
   * run only when named.
   */
  steps(puzzle: Puzzle, options: Options.ListOptions = {}): Report {
    return this.#on(puzzle, steps.listSteps, options);
  }

  /** Whether a step is proved at this position. The solution is never used. */
  verify(puzzle: Puzzle, step: Step): Types.Verification {
    return this.#on(puzzle, steps.verify, step);
  }

  /** The position after a step's deductions, which are made as a player would, proved or not. */
  apply(puzzle: Puzzle, step: Step): Position {
    return this.#on(puzzle, (library, handle) => {
      library.call("step_apply", steps.stepHandle(library, handle, step), handle);
      return positionOf(library, handle);
    });
  }

  /** Where to look for a proved step, without its result. */
  where(puzzle: Puzzle, step: Step, options: Options.Spoken = {}): string {
    return this.#on(puzzle, steps.where, step, options);
  }

  /** A proved step's line in another notation. */
  notate(puzzle: Puzzle, step: Step, notation: Options.Notation): string {
    return this.#on(puzzle, steps.notate, step, notation);
  }

  /** A position, or a step at it, as SVG. */
  draw(puzzle: Puzzle, options: Options.DrawOptions = {}): string {
    return this.#on(puzzle, pictures.draw, options);
  }

  /** The same picture as shapes with roles, for drawing it in a style of one's own. */
  shapes(puzzle: Puzzle, options: Options.DrawOptions = {}): Types.Picture {
    return this.#on(puzzle, pictures.shapes, options);
  }

  /** How many arrows a proved step's picture has, for showing a chain link by link. */
  countArrows(puzzle: Puzzle, step: Step, options: Pick<Options.DrawOptions, "case"> = {}): number {
    return this.#on(puzzle, pictures.count, "arrows", step, options);
  }

  /** How many cases a proved step has, for drawing one at a time; or 0. */
  countCases(puzzle: Puzzle, step: Step): number {
    return this.#on(puzzle, pictures.count, "cases", step, {});
  }

  /** Nonet's level and score. Like the other scales, it grades the puzzle as it was set. */
  grade(puzzle: Puzzle, options: Options.GradeOptions = {}): Types.Grade {
    return this.#on(puzzle, grading.grade, options);
  }

  /** ER, EP and ED, as Sudoku Explainer 1.2.1 gives them. */
  gradeSe(puzzle: Puzzle, options: Options.Progress = {}): Types.SeGrade {
    return this.#on(puzzle, grading.gradeSe, options);
  }

  /** Berthier's W and B ratings. */
  gradeWhip(puzzle: Puzzle, options: Options.EffortOptions = {}): Types.WhipGrade {
    return this.#on(puzzle, grading.gradeWhip, options);
  }

  /** How many levels of trial and error, one within another, it takes. */
  gradeDepth(puzzle: Puzzle, options: Options.EffortOptions = {}): Types.DepthGrade {
    return this.#on(puzzle, grading.gradeDepth, options);
  }

  /** Berthier's BxB, which ranks the puzzles of depth 2. */
  gradeBxb(puzzle: Puzzle, options: Options.EffortOptions = {}): Types.BxbGrade {
    return this.#on(puzzle, grading.gradeBxb, options);
  }

  /**
   * A puzzle with one solution: 81 characters, or for another size or rules its f-puzzles object
   * as text. Without a seed it is a random one.
   */
  generate(options: Options.GenerateOptions = {}): string {
    return this.#run(make.generate, options);
  }

  /** The same puzzle as from generate, played up to where its technique is needed. */
  practice(options: Options.PracticeOptions): Position {
    return this.#run(make.practice, options);
  }

  /** A newspaper's puzzle, harder from Monday to Sunday, which is the same in every release. */
  daily(options: Options.DailyOptions = {}): string {
    return this.#run(daily, options);
  }

  /** A line with the same solution and no given to spare. The seed is 0 by default. */
  minimize(puzzle: Puzzle, options: Options.MinimizeOptions = {}): string {
    return this.#on(puzzle, make.minimize, options);
  }

  /** Each clue, such as a cage, without which the puzzle would keep its one solution. */
  spareClues(puzzle: Puzzle, options: Options.Progress = {}): Types.Clue[] {
    return this.#on(puzzle, rules.spareClues, options);
  }

  /** An isomorphic position. Without a seed it is a random one. */
  shuffle(puzzle: Puzzle, options: Options.Seeded = {}): Position {
    return this.#on(puzzle, make.shuffle, options);
  }

  /** The position moved by a transformation such as "t-r321456789-d912345678". */
  transform(puzzle: Puzzle, transformation: string): Position {
    return this.#on(puzzle, make.transform, transformation);
  }

  canon(puzzle: Puzzle): Types.Canon {
    return this.#on(puzzle, make.canon);
  }

  /** The move {-remove+add}: the minlex form of each class of proper puzzles that it reaches. */
  near(puzzle: Puzzle, options: Options.NearOptions = {}): string[] {
    return this.#on(puzzle, research.near, options);
  }

  /** Which givens of a proper puzzle are spare, and the lists that are asked for. */
  inspect(puzzle: Puzzle, options: Options.InspectOptions = {}): Types.Inspection {
    return this.#on(puzzle, research.inspect, options);
  }

  /** Full grids, each as likely as any other. */
  sampleGrids(count: number, options: Options.SampleOptions = {}): string[] {
    return this.#run(research.sampleGrids, count, options);
  }

  /** Minimal puzzles by Berthier's controlled bias, with the weights that cancel it. */
  samplePuzzles(count: number, options: Options.SampleOptions = {}): Types.Sample[] {
    return this.#run(research.samplePuzzles, count, options);
  }

  /** So many rounds of a search from neighbour to neighbour, toward a goal or a target. */
  hunt(rounds: number, options: Options.HuntOptions): Types.HuntResult {
    return this.#run(research.hunt, rounds, options);
  }

  /** Easiest first. */
  techniques(options: Options.CatalogueOptions = {}): Types.Technique[] {
    return this.#run(catalogue.techniques, options);
  }

  /** The course, in order. It is in English. */
  lessons(): Types.Lesson[] {
    return this.#run(lessons.lessons);
  }

  /** A frame of a lesson, by its number, as SVG. */
  drawLesson(id: string, frame: number, options: Pick<Options.DrawOptions, "theme"> = {}): string {
    return this.#run(lessons.draw, id, frame, options);
  }

  /** Easiest first. */
  levels(): string[] {
    return this.#run(catalogue.names, "level_name");
  }

  /** Their codes, with "en" first. */
  languages(): string[] {
    return this.#run(catalogue.names, "language_code");
  }

  /** The name of a level, family or verdict, in one of those languages. */
  translate(text: string, language: string): string {
    return this.#run(catalogue.translate, text, language);
  }

  symmetries(): string[] {
    return this.#run(catalogue.names, "symmetry_name");
  }

  formats(): Types.Format[] {
    return this.#run(catalogue.formats);
  }
}
