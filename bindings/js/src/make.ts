/** New puzzles: generated, minimised, or moved by a symmetry. */
import {
  boolean,
  checked,
  int,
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
  size: int,
  rules: list,
  ...TARGET_RULES,
  minimal: boolean,
  symmetry: string,
  workLimit: uint64,
};

export const randomSeed = (): bigint => BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));

function generated(library: Library, options: GenerateOptions): [number, number] {
  const {
    seed = randomSeed(),
    index = 0n,
    size = 9,
    onProgress,
    ...request
  } = checked(options, REQUEST_RULES);
  const monitor = optionsHandle(library, { onProgress });
  const generator = library.own(library.call("generator_new", seed, monitor), "generator_free");
  const insist = (status: number, about = ""): void => {
    if (status) throw errorFor(status, about + library.constant("generator_message", generator));
  };
  // The size comes first, since it bounds the clues.
  for (const [name, value] of settingsOf({ size, ...request }))
    insist(library.call("generator_set", generator, name, value), `${name}: `);
  const made = library.allocate(4);
  insist(library.call("generate_puzzle", generator, index, made, null, 0));
  return [generator, library.own(library.word(made), "puzzle_free")];
}

export function generate(library: Library, options: GenerateOptions): string {
  const [, puzzle] = generated(library, options);
  const isClassic = library.call("puzzle_is_classic", puzzle);
  return writeHandle(library, puzzle, isClassic ? "line" : "fpuzzles-json");
}

export function practice(library: Library, options: GenerateOptions): Position {
  list(options?.technique, "technique");
  const [generator, handle] = generated(library, options);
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
