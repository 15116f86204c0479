/** Finding steps, and handing them back to the library to be checked and worded. */
import {
  arrayOf,
  boolean,
  type Check,
  checked,
  int,
  list,
  object,
  optionsHandle,
  PROGRESS,
  string,
} from "./arguments.js";
import { InputError, NonetError } from "./errors.js";
import type { Library } from "./library.js";
import type { ExplainOptions, HintOptions, ListOptions, Spoken } from "./options.js";
import { definitionOf } from "./position.js";
import type { Report, Verification } from "./types.js";

/** Members of nonet_text. */
export const TEXT = { where: 1, notation: 3 };
const STEP_LISTS = ["place", "eliminate", "truths", "links", "cells", "assumes", "clues"];
const LACKS_MEMORY = "cannot be checked for lack of memory";
const PART_LISTS = ["candidates", "cells", "houses", "digits", "constraints", "numbers"];

const STEP_RULES = {
  ...PROGRESS,
  only: list,
  with: list,
  without: list,
  order: list,
  notation: string,
  language: string,
  messages: boolean,
  effort: int,
  maxLength: int,
  trialDepth: int,
  trialRules: string,
  overlayLevel: int,
  tabling: string,
};

function report(library: Library, call: string, puzzle: number, options: number): Report {
  const steps = library.make(call, "steps_free", puzzle, options);
  const found = JSON.parse(library.text("steps_json", steps)) as Report;
  Object.assign(found.position, definitionOf(library, puzzle));
  return found;
}

export function explain(library: Library, puzzle: number, options: ExplainOptions): Report {
  const { short, ...rest } = checked(options, { ...STEP_RULES, short: boolean });
  return report(library, short ? "explain_short" : "explain", puzzle, optionsHandle(library, rest));
}

export function hint(library: Library, puzzle: number, options: HintOptions): Report {
  const { toDigit, ...rest } = checked(options, { ...STEP_RULES, toDigit: boolean });
  return report(library, toDigit ? "hint_to_digit" : "hint", puzzle, optionsHandle(library, rest));
}

export function listSteps(library: Library, puzzle: number, options: ListOptions): Report {
  const settings = checked(options, { ...STEP_RULES, sort: string });
  return report(library, "find_steps", puzzle, optionsHandle(library, settings));
}

const entry: Check<string> = (value, name) =>
  typeof value === "number" ? String(value) : string(value, name);

/** A missing list is an empty one. Keys that a later release may add are passed over. */
export function stepHandle(
  library: Library,
  puzzle: number,
  step: unknown,
  options = 0,
  lists = STEP_LISTS,
): number {
  const fields = object(step, "step");
  try {
    const technique = string(fields.technique, "technique");
    const handle = library.make("step_new", "step_free", puzzle, technique, options);
    const add = (call: string, source: Record<string, unknown>, keys: string[]): void => {
      for (const key of keys)
        for (const each of arrayOf(entry)(source[key] ?? [], key))
          library.must(call, handle, key, each);
    };
    add("step_add", fields, lists);
    for (const part of arrayOf(object)(fields.witness ?? [], "witness")) {
      const index = int(part.index ?? 0, "index");
      library.must("step_begin_part", handle, string(part.role, "role"), index);
      add("step_add_to_part", part, PART_LISTS);
    }
    return handle;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`the step cannot be read: ${error.message}`);
  }
}

/** The library has no status to return here, so it names a lack of memory as the fault. */
function faultOf(library: Library, handle: number): string {
  const fault = library.constant("step_verify", handle);
  if (fault === LACKS_MEMORY) throw new NonetError(`the step ${fault}`);
  return fault;
}

export function verify(library: Library, puzzle: number, step: unknown): Verification {
  const handle = stepHandle(library, puzzle, step, 0, [...STEP_LISTS, "blockers"]);
  const { size } = object(step, "step");
  const sized = size === undefined || size === library.call("step_size", handle);
  const fault = faultOf(library, handle) || (sized ? "" : "misstates its size");
  return fault ? { proved: false, fault } : { proved: true };
}

export function provedHandle(library: Library, puzzle: number, step: unknown, options = 0): number {
  const handle = stepHandle(library, puzzle, step, options);
  const fault = faultOf(library, handle);
  if (fault) throw new InputError(`the step ${fault}`);
  return handle;
}

export function where(library: Library, puzzle: number, step: unknown, options: Spoken): string {
  const handle = optionsHandle(library, checked(options, { ...PROGRESS, language: string }));
  return library.text("step_text", provedHandle(library, puzzle, step, handle), TEXT.where);
}

export function notate(library: Library, puzzle: number, step: unknown, style: unknown): string {
  const options = optionsHandle(
    library,
    checked({ notation: string(style, "notation") }, STEP_RULES),
  );
  return library.text("step_text", provedHandle(library, puzzle, step, options), TEXT.notation);
}
