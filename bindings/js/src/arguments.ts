/** Checks on what callers pass. WebAssembly would turn anything into a number without a word. */
import type { Library } from "./library.js";
import type { Progress } from "./options.js";

/** Returns the value as the library takes it, or throws a TypeError or a RangeError. */
export type Check<T> = (value: unknown, name: string) => T;

const UINT64_MAX = 2n ** 64n - 1n;
const INT_MAX = 2n ** 31n - 1n;

export function wrongType(value: unknown, name: string, wanted: string): never {
  const kind = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  throw new TypeError(`${name} must be ${wanted}, not ${kind}`);
}

export const string: Check<string> = (value, name) => {
  if (typeof value !== "string") wrongType(value, name, "a string");
  if (value.includes("\0")) throw new RangeError(`${name} holds a NUL character`);
  return value;
};

export const boolean: Check<boolean> = (value, name) =>
  typeof value === "boolean" ? value : wrongType(value, name, "true or false");

export const object: Check<Record<string, unknown>> = (value, name) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : wrongType(value, name, "an object");

export const arrayOf =
  <T>(check: Check<T>): Check<T[]> =>
  (value, name) =>
    Array.isArray(value)
      ? Array.from(value, (each, index) => check(each, `${name}[${index}]`))
      : wrongType(value, name, "an array");

function whole(value: unknown, name: string, least: bigint, most: bigint): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") wrongType(value, name, "a number");
  if (typeof value === "number" && !Number.isInteger(value))
    throw new RangeError(`${name} must be a whole number, not ${value}`);
  if (value < least || value > most)
    throw new RangeError(`${name} must be from ${least} to ${most}, not ${value}`);
  if (typeof value === "number" && !Number.isSafeInteger(value))
    throw new RangeError(`${name} is too large to be exact as a number, so it must be a bigint`);
  return BigInt(value);
}

export const int: Check<number> = (value, name) => Number(whole(value, name, 0n, INT_MAX));
export const uint64: Check<bigint> = (value, name) => whole(value, name, 0n, UINT64_MAX);
export const limit: Check<bigint> = (value, name) =>
  value === Infinity ? UINT64_MAX : whole(value, name, 1n, UINT64_MAX);

/** A number, or a range such as "22-26". The library judges both. */
export const range: Check<string> = (value, name) =>
  typeof value === "number" && !(value >= 0)
    ? String(uint64(value, name))
    : string(typeof value === "number" ? String(value) : value, name);

export const list: Check<string> = (value, name) =>
  Array.isArray(value) ? arrayOf(string)(value, name).join(",") : string(value, name);

type Listener = NonNullable<Progress["onProgress"]>;
const listener: Check<Listener> = (value, name) =>
  typeof value === "function" ? (value as Listener) : wrongType(value, name, "a function");
export const PROGRESS = { onProgress: listener };

export type Checked<Rules> = {
  [Name in keyof Rules]?: Rules[Name] extends Check<infer T> ? T : never;
};

/** The options that were set. A misspelt name is refused, as it would otherwise do nothing. */
export function checked<Options, Rules extends Record<keyof Options, Check<unknown>>>(
  options: Options,
  rules: Rules,
): Checked<Rules> {
  if (!/^\[object (Object|Module)]$/.test(Object.prototype.toString.call(options)))
    wrongType(options, "options", "a plain object");
  const given = options as Record<string, unknown>;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(rules, name));
  if (unknown !== undefined)
    throw new TypeError(`unknown option ${unknown}; this takes ${Object.keys(rules).join(", ")}`);
  return Object.fromEntries(
    Object.entries<Check<unknown>>(rules)
      .filter(([name]) => given[name] !== undefined)
      .map(([name, check]) => [name, check(given[name], name)]),
  ) as Checked<Rules>;
}

/** Options as the library's named settings: maxLength is "max-length", and true is "yes". */
export const settingsOf = (options: object): [string, string][] =>
  Object.entries(options).map(([name, value]) => [
    name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    typeof value === "boolean" ? (value ? "yes" : "no") : String(value),
  ]);

type Choices = Progress & Partial<Record<"only" | "with" | "without", string>>;

/** A nonet_options. Whatever is not a choice of techniques or the callback is a named setting. */
export function optionsHandle(library: Library, options: Choices): number {
  const { onProgress, only, with: added, without, ...settings } = options;
  const handle = library.own(library.call("options_new"), "options_free");
  if (onProgress)
    library.call("options_set_progress", handle, library.callback("uint64", onProgress), null);
  if (only !== undefined) library.must("options_only", handle, only);
  if (added) library.must("options_with", handle, added);
  if (without) library.must("options_without", handle, without);
  for (const setting of settingsOf(settings)) library.must("options_set", handle, ...setting);
  return handle;
}
