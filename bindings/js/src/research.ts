/** Around and inside a puzzle, unbiased samples, and hunts. */
import {
  arrayOf,
  boolean,
  checked,
  int,
  optionsHandle,
  PROGRESS,
  settingsOf,
  string,
  uint64,
} from "./arguments.js";
import { InputError } from "./errors.js";
import { type Argument, errorFor, type Library } from "./library.js";
import { randomSeed, TARGET_RULES } from "./make.js";
import type { HuntOptions, InspectOptions, NearOptions, SampleOptions } from "./options.js";
import { requireClassic } from "./position.js";
import { puzzleHandle } from "./reader.js";
import { requireUnique } from "./search.js";
import type { Find, HuntResult, Inspection, Puzzle, Sample } from "./types.js";

const LINE_SIZE = 82;
const NEAR = { minimal: 1, keepPattern: 2 };
const UNSUPPORTED = 6;

/** The offsets of nonet_find on wasm32. */
const FIND = { clues: 0, er: 4, ep: 8, ed: 12, bxb: 16, cells: 20 };

function lines(library: Library, call: string, puzzle: number, ...values: Argument[]): string[] {
  const slot = library.allocate(4);
  let status;
  try {
    status = library.call(call, puzzle, ...values, slot);
  } finally {
    if (library.word(slot)) library.own(library.word(slot), "free");
  }
  if (status === UNSUPPORTED)
    throw new InputError("this needs givens, and the puzzle is defined by its pencil marks");
  if (status) throw errorFor(status, library.constant("status_message", status));
  return library.read(library.word(slot)).split("\n").slice(0, -1);
}

export function near(library: Library, puzzle: number, options: NearOptions): string[] {
  requireClassic(library, puzzle, "near");
  const rules = { ...PROGRESS, remove: int, add: int, minimal: boolean, keepPattern: boolean };
  const { remove = 1, add = 1, minimal, keepPattern, onProgress } = checked(options, rules);
  if (keepPattern && remove !== add)
    throw new RangeError("keepPattern needs the same number for remove and add");
  const flags = (minimal ? NEAR.minimal : 0) | (keepPattern ? NEAR.keepPattern : 0);
  return lines(library, "near", puzzle, remove, add, flags, optionsHandle(library, { onProgress }));
}

export function inspect(library: Library, puzzle: number, options: InspectOptions): Inspection {
  requireClassic(library, puzzle, "inspect");
  const { onProgress, ...wanted } = checked(options, {
    ...PROGRESS,
    backdoors: boolean,
    unavoidable: int,
    automorphisms: boolean,
    twins: boolean,
    subPuzzles: boolean,
  });
  const [monitor, verdict] = [optionsHandle(library, { onProgress }), library.allocate(4)];
  const entries = (what: string | number): string[] => {
    const call = typeof what === "string" ? "inspect" : "unavoidable_sets";
    const found = lines(library, call, puzzle, what, monitor, verdict);
    requireUnique(library, verdict);
    return found;
  };
  const sets = (what: string | number): string[][] =>
    entries(what).map((line) => line.match(/\S+/g) ?? []);
  const spare = entries("spare");
  return {
    minimal: !spare.length,
    spare,
    ...(wanted.backdoors && { backdoors: sets("backdoors") }),
    ...(wanted.unavoidable !== undefined && { unavoidable: sets(wanted.unavoidable) }),
    ...(wanted.automorphisms && { automorphisms: entries("automorphisms") }),
    ...(wanted.twins && { twins: entries("twins") }),
    ...(wanted.subPuzzles && { subPuzzles: entries("sub-puzzles") }),
  };
}

function sample<T>(
  library: Library,
  count: number,
  options: SampleOptions,
  draw: (sampler: number, index: bigint, cells: number) => T,
): T[] {
  const { seed = randomSeed(), onProgress } = checked(options, { ...PROGRESS, seed: uint64 });
  const monitor = optionsHandle(library, { onProgress });
  const sampler = library.own(library.call("sampler_new", seed, monitor), "sampler_free");
  const cells = library.allocate(LINE_SIZE);
  return Array.from({ length: int(count, "count") }, (_, i) => draw(sampler, BigInt(i), cells));
}

export function sampleGrids(library: Library, count: number, options: SampleOptions): string[] {
  return sample(library, count, options, (sampler, index, cells) => {
    library.call("sample_grid", sampler, index, cells);
    return library.read(cells);
  });
}

export function samplePuzzles(library: Library, count: number, options: SampleOptions): Sample[] {
  const at = library.allocate(8);
  return sample(library, count, options, (sampler, index, cells) => {
    library.must("sample_puzzle", sampler, index, cells, at);
    const weight = new DataView(library.bytes(at).buffer).getFloat64(at, true);
    return { puzzle: library.read(cells), weight };
  });
}

function findAt(library: Library, at: number): Find {
  const field = (name: keyof typeof FIND): number => library.word(at + FIND[name]) | 0;
  return {
    puzzle: library.read(at + FIND.cells),
    clues: field("clues"),
    ...(field("er") >= 0 && { er: field("er") / 10, ep: field("ep") / 10, ed: field("ed") / 10 }),
    ...(field("bxb") >= 0 && { bxb: field("bxb") }),
  };
}

const HUNT_RULES = {
  ...PROGRESS,
  seed: uint64,
  goal: string,
  ...TARGET_RULES,
  start: arrayOf((puzzle) => puzzle as Puzzle),
  logs: arrayOf(string),
};

export function hunt(library: Library, rounds: number, options: HuntOptions): HuntResult {
  const {
    seed = randomSeed(),
    onProgress,
    start = [],
    logs = [],
    ...settings
  } = checked(options, HUNT_RULES);
  const monitor = optionsHandle(library, { onProgress });
  const handle = library.own(library.call("hunt_new", seed, monitor), "hunt_free");
  const insist = (status: number, about = ""): void => {
    if (status) throw errorFor(status, about + library.constant("hunt_message", handle));
  };
  for (const [name, value] of settingsOf(settings))
    insist(library.call("hunt_set", handle, name, value), `${name}: `);
  for (const puzzle of start)
    insist(library.call("hunt_add", handle, puzzleHandle(library, puzzle)));
  for (const log of logs) insist(library.call("hunt_replay", handle, log));

  const finds: Find[] = [];
  for (let left = int(rounds, "rounds"); left > 0; left--) {
    insist(library.call("hunt_round", handle));
    for (let index = 0, at; (at = library.call("hunt_find", handle, index)); index++)
      finds.push(findAt(library, at));
    logs.push(library.constant("hunt_log", handle));
  }
  const best = library.call("hunt_best", handle);
  return { finds, ...(best ? { best: findAt(library, best) } : {}), logs };
}
