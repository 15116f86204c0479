/** New puzzles: generated, minimised, or moved by a symmetry. */
import {
  boolean,
  checked,
  list,
  optionsHandle,
  PROGRESS,
  range,
  settingsOf,
  string,
  uint64,
} from "./arguments.js";
import { errorFor, type Library } from "./library.js";
import type { GenerateOptions, MinimizeOptions, Seeded } from "./options.js";
import { positionOf, requireClassic, requireVerdict, writeHandle } from "./position.js";
import { puzzleHandle } from "./reader.js";
import { requireUnique } from "./search.js";
import type { Canon, Position } from "./types.js";

/** Room for any line or transformation, and its terminator. */
const LINE_SIZE = 730;

const SEEDED = { seed: uint64, index: uint64 };
export const TARGET_RULES = {
  level: string,
  score: range,
  se: range,
  ep: range,
  ed: range,
  pearl: boolean,
  diamond: boolean,
  bxb: range,
  clues: range,
  pattern: string,
  technique: list,
  only: list,
};
const REQUEST_RULES = {
  ...PROGRESS,
  ...SEEDED,
  ...TARGET_RULES,
  minimal: boolean,
  symmetry: string,
  workLimit: uint64,
};

export const randomSeed = (): bigint => BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));

function generated(library: Library, options: GenerateOptions): [number, string] {
  const {
    seed = randomSeed(),
    index = 0n,
    onProgress,
    ...request
  } = checked(options, REQUEST_RULES);
  const monitor = optionsHandle(library, { onProgress });
  const generator = library.own(library.call("generator_new", seed, monitor), "generator_free");
  const insist = (status: number, about = ""): void => {
    if (status) throw errorFor(status, about + library.constant("generator_message", generator));
  };
  for (const [name, value] of settingsOf(request))
    insist(library.call("generator_set", generator, name, value), `${name}: `);
  const cells = library.allocate(LINE_SIZE);
  insist(library.call("generate", generator, index, cells, null));
  return [generator, library.read(cells)];
}

export function generate(library: Library, options: GenerateOptions): string {
  return generated(library, options)[1];
}

export function practice(library: Library, options: GenerateOptions): Position {
  list(options?.technique, "technique");
  const [generator, cells] = generated(library, options);
  const handle = puzzleHandle(library, cells);
  library.must("generator_advance", generator, handle);
  return positionOf(library, handle);
}

export function minimize(library: Library, puzzle: number, options: MinimizeOptions): string {
  const rules = { ...PROGRESS, ...SEEDED, symmetry: string };
  const { seed = 0n, index = 0n, symmetry = null, onProgress } = checked(options, rules);
  const monitor = optionsHandle(library, { onProgress });
  const [code, line] = [library.allocate(4), library.allocate(LINE_SIZE)];
  requireVerdict(library, puzzle);
  if ((symmetry ?? "none") === "none" && !library.call("puzzle_is_classic", puzzle)) {
    library.must("puzzle_minimize", puzzle, seed, index, monitor, code);
    requireUnique(library, code);
    return writeHandle(library, puzzle, "fpuzzles-json");
  }
  requireClassic(library, puzzle, "minimize with a symmetry");
  library.must("minimize", puzzle, symmetry, seed, index, monitor, code, line);
  requireUnique(library, code);
  return library.read(line);
}

export function transform(library: Library, puzzle: number, transformation: unknown): Position {
  requireClassic(library, puzzle, "a transformation");
  library.must("puzzle_transform", puzzle, string(transformation, "transformation"));
  return positionOf(library, puzzle);
}

export function shuffle(library: Library, puzzle: number, options: Seeded): Position {
  const { seed = randomSeed(), index = 0n } = checked(options, SEEDED);
  const transformation = library.allocate(LINE_SIZE);
  library.call("transform_random", seed, index, transformation);
  return transform(library, puzzle, library.read(transformation));
}

export function canon(library: Library, puzzle: number): Canon {
  requireClassic(library, puzzle, "canon");
  const [form, transformation] = [library.allocate(LINE_SIZE), library.allocate(LINE_SIZE)];
  const automorphisms = library.allocate(4);
  library.call("canon", puzzle, form, transformation, automorphisms);
  return {
    canon: library.read(form),
    transform: library.read(transformation),
    automorphisms: library.word(automorphisms),
  };
}
