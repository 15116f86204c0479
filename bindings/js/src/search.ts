/** Solving by brute force. */
import { boolean, checked, limit, optionsHandle, PROGRESS, wrongType } from "./arguments.js";
import { InputError } from "./errors.js";
import type { Library } from "./library.js";
import type { CountOptions, Progress, SolveOptions } from "./options.js";
import { cellsIn, digitsOf, requireVerdict } from "./position.js";
import { puzzleHandle } from "./reader.js";
import type { Answer, Verdict } from "./types.js";

/** The sizes and offsets of nonet_answer, which starts as a nonet_tally does, on wasm32. */
const ANSWER = { size: 96, count: 0, verdict: 8, solution: 13 };
const SOLUTION_SIZE = 626;
const LINES_A_CALL = 4096;

/** The reader is left a line that ends in many zeros, as a spreadsheet may have rounded it. */
const BARE_LINE = /^(?:[.1-9]{81}|\d{65}(?!0{16})\d{16})$/;

export const verdictOf = (library: Library, code: number): Verdict =>
  library.constant("verdict_name", code) as Verdict;

/** Of the nonet_verdict at a pointer. */
export function requireUnique(library: Library, at: number): void {
  const verdict = verdictOf(library, library.word(at));
  if (verdict !== "unique")
    throw new InputError(`the puzzle does not have exactly one solution: ${verdict}`);
}

const limitsHandle = (library: Library, solutions: bigint, guesses = 0n): number =>
  library.copy(BigUint64Array.of(solutions, guesses));

/** A nonet_limits and a nonet_options. */
type Bounds = [number, number];

function solveBounds(library: Library, options: SolveOptions): Bounds {
  const rules = { ...PROGRESS, first: boolean, maxGuesses: limit };
  const { first, maxGuesses, onProgress } = checked(options, rules);
  const limits = limitsHandle(library, first ? 1n : 2n, maxGuesses);
  return [limits, optionsHandle(library, { onProgress })];
}

function countBounds(library: Library, options: CountOptions, usual: bigint): Bounds {
  const { limit: most = usual, onProgress } = checked(options, { ...PROGRESS, limit });
  return [limitsHandle(library, most), optionsHandle(library, { onProgress })];
}

function answerAt(library: Library, at: number): Answer {
  const verdict = verdictOf(library, library.word(at + ANSWER.verdict));
  const solution = library.read(at + ANSWER.solution);
  return (solution ? { verdict, solution } : { verdict }) as Answer;
}

/** Laid out as a nonet_answer with room for any solution. */
function search(library: Library, handle: number, bounds: Bounds): number {
  requireVerdict(library, handle);
  const answer = library.allocate(ANSWER.solution + SOLUTION_SIZE);
  library.must("search", handle, ...bounds, answer, answer + ANSWER.solution, SOLUTION_SIZE);
  return answer;
}

export function solve(library: Library, handle: number, options: SolveOptions): Answer {
  return answerAt(library, search(library, handle, solveBounds(library, options)));
}

function solveLines(library: Library, lines: string[], bounds: Bounds): Answer[] {
  const [text] = library.string(lines.join(""));
  const starts = library.copy(Uint32Array.from(lines, (_, index) => text + 81 * index));
  const lengths = library.copy(new Uint32Array(lines.length).fill(81));
  const answers = library.allocate(ANSWER.size * lines.length);
  library.must("solve_lines", starts, lengths, lines.length, ...bounds, answers);
  return lines.map((_, index) => answerAt(library, answers + ANSWER.size * index));
}

/** The 81 givens, or the handle of a puzzle that they do not define. */
function lineOrHandle(library: Library, puzzle: unknown, index: number): string | number {
  if (typeof puzzle === "string" && BARE_LINE.test(puzzle)) return puzzle;
  try {
    const handle = puzzleHandle(library, puzzle);
    if (library.call("puzzle_basis", handle) || !library.call("puzzle_is_classic", handle))
      return handle;
    return library.read(library.make("puzzle_write", "free", handle, "line", null));
  } catch (error) {
    if (error instanceof Error) error.message = `puzzles[${index}]: ${error.message}`;
    throw error;
  }
}

export function solveMany(library: Library, puzzles: unknown, options: SolveOptions): Answer[] {
  if (typeof puzzles !== "object" || !puzzles || !(Symbol.iterator in puzzles))
    wrongType(puzzles, "puzzles", "an array or another iterable object");

  // An iterator may itself use the engine, so it runs out before any callback is set.
  const all = [...(puzzles as Iterable<unknown>)];
  const bounds = solveBounds(library, options);
  const answers: Answer[] = [];
  for (let start = 0; start < all.length; start += LINES_A_CALL)
    library.scope(() => {
      const batch = all
        .slice(start, start + LINES_A_CALL)
        .map((puzzle, index) => lineOrHandle(library, puzzle, start + index));
      const lines = batch.filter((each) => typeof each === "string");
      const solved = solveLines(library, lines, bounds);
      let next = 0;
      for (const each of batch)
        answers.push(
          typeof each === "string"
            ? solved[next++]
            : answerAt(library, search(library, each, bounds)),
        );
    });
  return answers;
}

export function count(library: Library, handle: number, options: CountOptions): number {
  const answer = search(library, handle, countBounds(library, options, 1_000_000n));
  return library.uint64(answer + ANSWER.count);
}

export function solutions(library: Library, handle: number, options: CountOptions): string[] {
  const bounds = countBounds(library, options, 1000n);
  requireVerdict(library, handle);
  const found: string[] = [];
  const each = library.callback("pointer", (solution) => found.push(library.read(solution)));
  library.must("search_each", handle, ...bounds, each, null, library.allocate(ANSWER.size));
  return found;
}

export function trueCandidates(library: Library, handle: number, options: Progress): string[] {
  const monitor = optionsHandle(library, checked(options, PROGRESS));
  requireVerdict(library, handle);
  const cells = cellsIn(library, handle);
  const masks = library.allocate(4 * cells.length);
  library.must("true_candidates", handle, null, monitor, library.allocate(4), masks, cells.length);
  return cells.map((cell) => digitsOf(library.word(masks + 4 * cell)));
}
