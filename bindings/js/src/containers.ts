/** Opens gzip, JSON, XML and quoted CSV with their parsers, and feeds the library's reader. */
import { Inflate } from "pako";
import Papa from "papaparse";
import { SaxesParser } from "saxes";
import { wrongType } from "./arguments.js";
import { InputError, LimitError } from "./errors.js";
import type { Argument, Library } from "./library.js";

const MOST_MEBIBYTES = 16;
const MOST_BYTES = MOST_MEBIBYTES << 20;
const MOST_DEPTH = 64;
const GZIP_MAGIC = [0x1f, 0x8b];

/** Brackets also start "[Puzzle]", a single row, and the arrays that programs print. */
const STARTS_JSON = /^[ \t]*(ipuz\(|\{\s*["}]|\[[ \t]*(\n|\{|"[^"\n]{2}|\[(?!\s*('|\d+\s+\d))))/;
const STARTS_JSON_LINES = /^\s*\{.*(\}[ \t]*\n|\n\{)|^.*\][ \t]*\n\s*\[/;
const STARTS_XML = /^[ \t]*<(\?xml|opensudoku|(!doctype )?ksudoku)/i;

/** A list of records, boards or strings, as against one board. */
const LISTS_PUZZLES = /^\s*\[\s*(\{|\[\s*\[|"[^"]{16})/;

function inflate(packed: Uint8Array): Uint8Array {
  const inflater = new Inflate();
  let size = 0;
  inflater.onData = (chunk) => {
    if ((size += chunk.length) > MOST_BYTES)
      throw new LimitError(`it unpacks to more than ${MOST_MEBIBYTES} MiB`);
    inflater.chunks.push(chunk);
  };
  if (!inflater.push(packed, true) || !inflater.ended)
    throw new InputError("its compressed data is damaged or cut short");
  return inflater.result;
}

function decode(bytes: Uint8Array): string {
  const isGzip = GZIP_MAGIC.every((byte, index) => bytes[index] === byte);
  return new TextDecoder().decode(isGzip ? inflate(bytes) : bytes);
}

/** A Buffer is no instance of Uint8Array inside a test runner's sandbox, but it is a view. */
function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input))
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return input instanceof ArrayBuffer
    ? new Uint8Array(input)
    : wrongType(input, "input", "a string or bytes");
}

/** The input as text whose lines end in "\n". */
export function textOf(input: unknown): string {
  const source = typeof input === "string" ? input : bytesOf(input);
  if (source.length > MOST_BYTES) throw new LimitError(`it is larger than ${MOST_MEBIBYTES} MiB`);
  const text = typeof source === "string" ? source.replace(/^\uFEFF/, "") : decode(source);
  if (text.includes("\0")) throw new InputError("it is a binary file or UTF-16, not text in UTF-8");
  return text.replace(/\r\n?/g, "\n");
}

function parseJson(text: string): { root: unknown } | { fault: string } {
  try {
    return { root: JSON.parse(text.trim().replace(/^ipuz\((.*)\);?$/s, "$1")) };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

/** Each generator pauses wherever the reader may have records to take. */
export class Feeder {
  constructor(
    private readonly library: Library,
    private readonly reader: number,
  ) {}

  private send(name: string, ...values: Argument[]): void {
    this.library.scope(() => this.library.must(`reader_${name}`, this.reader, ...values));
  }

  /** What goes wrong in a document becomes a record, so that reading can go on after it. */
  private attempt(what: string, feed: () => void): void {
    try {
      feed();
    } catch (error) {
      this.send("fail", `${what} cannot be read: ${(error as Error).message}`);
    }
  }

  private value(name: string | null, value: unknown, depth = 0): void {
    if (typeof value !== "object" || value === null)
      return this.send("value", name, value === null ? null : String(value));
    if (depth >= MOST_DEPTH) throw new LimitError(`it is nested more than ${MOST_DEPTH} deep`);
    this.send("begin", name);
    for (const [key, inner] of Object.entries(value))
      this.value(Array.isArray(value) ? null : key, inner, depth + 1);
    this.send("end");
  }

  /** Returns how much of the text it took: one of JSON Lines, or else all. */
  private *json(rest: string, line: string): Generator<void, number> {
    const alone = parseJson(line);
    const whole = "root" in alone ? undefined : parseJson(rest);

    // After a bad line of JSON Lines the next can still be read, but a longer document's other
    // lines would be taken for what they are not.
    const isOneLine = !whole || ("fault" in whole && STARTS_JSON_LINES.test(rest));
    const [text, parsed] = isOneLine ? [line, alone] : [rest, whole];
    if ("fault" in parsed) {
      this.send("fail", `the JSON cannot be read: ${parsed.fault}`);
      return text.length;
    }
    for (const member of LISTS_PUZZLES.test(text) ? (parsed.root as unknown[]) : [parsed.root])
      yield this.attempt("the JSON", () =>
        this.value(null, typeof member === "object" && member ? member : [member]),
      );
    return text.length;
  }

  private xml(text: string, firstLine: number): void {
    const parser = new SaxesParser();
    let depth = 0;
    parser.on("opentag", ({ name, attributes }) => {
      if (++depth > MOST_DEPTH) throw new LimitError(`it is nested more than ${MOST_DEPTH} deep`);
      this.library.call("reader_set_line", this.reader, BigInt(firstLine + parser.line - 1));
      this.send("begin", name);
      for (const [key, value] of Object.entries(attributes)) this.send("value", key, value);
    });
    parser.on("text", (content) => this.send("value", null, content));
    parser.on("closetag", () => {
      depth--;
      this.send("end");
    });
    this.attempt("the XML", () => parser.write(text.trimStart()).close());
  }

  /** Returns how much of the text it took, since a quoted field may span lines. */
  private row(rest: string, line: string, separator: number): number {
    // The parser sees a quote only straight after a delimiter, so `"a", "b"` needs a longer one.
    const mark = String.fromCharCode(separator);
    const isSpaced = line.split(mark).length === line.split(`${mark} `).length;
    const delimiter = isSpaced && line.includes(`${mark} "`) ? `${mark} ` : mark;
    const { data, errors, meta } = Papa.parse<string[]>(rest, {
      delimiter,
      newline: "\n",
      fastMode: false,
      preview: 1,
    });
    if (errors.some(({ code }) => code === "MissingQuotes")) {
      this.send("fail", "a quote in this row is not closed, so the rest of the input is unread");
      return rest.length;
    }
    const fields = Uint32Array.from(data[0], (field) => this.library.string(field)[0]);
    this.send("feed_row", this.library.copy(fields), fields.length, separator);
    return rest[meta.cursor - 1] === "\n" ? meta.cursor - 1 : meta.cursor;
  }

  private line(rest: string, line: string): number {
    const chars = this.library.string(line);
    const separator = this.library.call("reader_separator", this.reader, ...chars);
    if (separator) return this.row(rest, line, separator);
    this.send("feed", ...chars);
    return line.length;
  }

  *text(text: string): Generator<void> {
    for (let rest = text, number = 1; rest;) {
      const [line] = rest.split("\n", 1);
      this.library.call("reader_set_line", this.reader, BigInt(number));
      let taken = rest.length;
      if (STARTS_JSON.test(rest)) taken = yield* this.json(rest, line);
      else if (STARTS_XML.test(line)) this.xml(rest, number);
      else taken = this.library.scope(() => this.line(rest, line));
      yield;
      number += rest.slice(0, taken).split("\n").length;
      rest = rest.slice(taken + 1);
    }
    yield this.send("finish");
  }

  /** Feeds the JSON that the reader has just found in a link. */
  payload(isPacked: boolean): void {
    const { library } = this;
    const bytes = library.scope(() => {
      const length = library.allocate(4);
      const pointer = library.call("reader_payload", this.reader, length);
      return library.bytes(pointer, library.word(length)).slice();
    });
    this.attempt("the link", () =>
      this.value(null, JSON.parse(new TextDecoder().decode(isPacked ? inflate(bytes) : bytes))),
    );
  }
}
