/** Puzzles from what callers pass: one for most calls, or all that a file holds. */
import { boolean, checked, limit, string, wrongType } from "./arguments.js";
import { Feeder, textOf } from "./containers.js";
import { InputError } from "./errors.js";
import type { Library } from "./library.js";
import type { ReadOptions } from "./options.js";
import { positionHandle, positionOf } from "./position.js";
import type { Position, Reading } from "./types.js";

/** In the order of nonet_record. */
const RECORDS = ["none", "puzzle", "error", "warning", "json", "zlib-json"] as const;

/** The reader stands at each record until the next is asked for. */
function* records(
  library: Library,
  reader: number,
  text: string,
): Generator<{ kind: "puzzle" | "error" | "warning"; line: number; text: string }> {
  const feeder = new Feeder(library, reader);
  for (const feeding = feeder.text(text); !feeding.next().done;)
    for (let kind; (kind = RECORDS[library.call("reader_next", reader)]) !== "none";)
      if (kind === "json" || kind === "zlib-json") feeder.payload(kind === "zlib-json");
      else
        yield {
          kind,
          line: library.call("reader_line", reader),
          text: library.constant("reader_text", reader),
        };
}

const newReader = (library: Library): number =>
  library.own(library.call("reader_new"), "reader_free");

const takePuzzle = (library: Library, reader: number): number =>
  library.own(library.call("reader_puzzle", reader), "puzzle_free");

export function read(library: Library, input: unknown, options: ReadOptions): Reading {
  const texts = { format: string, fileName: string, assume: string, symbols: string };
  const given = checked(options, { limit, padZeros: boolean, ...texts });
  const { limit: most = Infinity, format, fileName, padZeros = false } = given;
  const reader = newReader(library);
  if (format !== undefined) library.must("reader_set_format", reader, format);
  if (fileName !== undefined) library.call("reader_set_file_name", reader, fileName);
  library.call("reader_set_pad_zeros", reader, padZeros);
  for (const name of ["assume", "symbols"] as const)
    library.must("reader_set", reader, name, given[name] ?? "");

  const reading: Reading = { puzzles: [], errors: [], warnings: [] };
  for (const { kind, line, text } of records(library, reader, textOf(input))) {
    if (kind !== "puzzle") {
      reading[`${kind}s`].push({ line, message: text });
      continue;
    }
    const position = library.scope(() => positionOf(library, takePuzzle(library, reader)));
    if (reading.puzzles.push({ position, note: text, line }) >= most) break;
  }
  return reading;
}

/** A handle for a position, or for the one puzzle of a text. */
export function puzzleHandle(library: Library, puzzle: unknown): number {
  if (typeof puzzle !== "string") {
    if (typeof puzzle !== "object" || !puzzle || !("givens" in puzzle))
      wrongType(puzzle, "a puzzle", "a string or a position with givens");
    const { definition } = puzzle as Position;
    const isVariant = typeof definition === "string" && definition.startsWith("{");
    const variant = isVariant ? puzzleHandle(library, definition) : 0;
    return positionHandle(library, puzzle as Position, variant);
  }
  const reader = newReader(library);
  let handle = 0;
  for (const { kind, text } of records(library, reader, textOf(puzzle))) {
    if (kind === "error") throw new InputError(text);
    if (kind === "puzzle" && handle) throw new InputError("there is more than one puzzle");
    if (kind === "puzzle") handle = takePuzzle(library, reader);
  }
  if (!handle) throw new InputError("no puzzle found");
  return handle;
}
