/** The package opens containers with parsers of its own, so it is held to what the command reads. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { InputError, LimitError } from "nonet";
import { engine, lines, native } from "./harness.js";

const [first, second] = [0, 1].map((index) => engine.generate({ seed: 1, index }));
const rows = first.match(/.{9}/g).map((row) => [...row].map((char) => Number(char) || 0));
const record = (puzzle, note) => JSON.stringify({ puzzle, note });

/** As `nonet convert` prints it. */
function converted(input) {
  const { puzzles, errors } = engine.read(input);
  return [...puzzles, ...errors]
    .sort((a, b) => a.line - b.line)
    .map(({ position, note }) => (position ? engine.write(position, { note }) : "error"));
}

test("it reads back every format that it writes, as one puzzle or as a packed file", () => {
  for (const { name: format } of engine.formats().filter(({ writable }) => writable)) {
    const text = engine.write(first, { format });
    assert.equal(text, native(["convert", "--to", format, first]).replace(/\n$/, ""), format);
    const { puzzles, errors } = engine.read(gzipSync(text));
    assert.deepEqual([format, errors, puzzles.length], [format, [], 1]);
    for (const puzzle of [text, puzzles[0].position])
      assert.deepEqual(engine.solve(puzzle), engine.solve(first));
  }
});

const FILES = {
  "JSON Lines, one of them bad": [record(first, "a"), '{"puzzle": }', record(second, "b")].join(
    "\n",
  ),
  "JSON under a title": `My puzzles\n\n${JSON.stringify([{ puzzle: first }, { puzzle: second }], null, 2)}`,
  "a JSON list of lines, one of them short": JSON.stringify([first, second, first.slice(1)]),
  "JSON with a byte-order mark and CRLF": `\uFEFF${JSON.stringify(rows, null, 1).replaceAll("\n", "\r\n")}`,
  "JSON that is cut short": JSON.stringify(rows, null, 1).slice(0, -9),
  "rows in brackets": rows.map((row) => `[${row.join(", ")}]`).join("\n"),
  "an array as NumPy prints it": `[${rows.map((row) => `[${row.join(" ")}]`).join("\n ")}]`,
  "CSV with a field of two lines": `puzzle,note\n"${first}","one\ntwo"\n"${second}","a ""b"""\n`,
  "CSV with an open quote": `puzzle,note\n${first},a\n${second},"b\n`,
  "CSV with spaces round its quotes": `"puzzle", "note"\n"${first}", "a, b" \n`,
  "a title in angle brackets": `<easy>\n${first}`,
  "XML that is cut short": engine.write(first, { format: "opensudoku" }).slice(0, 70),
  "old Macintosh line ends": `${first}\r${second}\r`,
};
for (const [name, text] of Object.entries(FILES))
  test(`it agrees with the command on ${name}`, () =>
    assert.deepEqual(converted(text), lines(native(["convert", "--to", "line"], text))));

test("records carry their lines, and the options reach the reader", () => {
  const text = `puzzle,note\n"${first}","one\ntwo"\n${first.slice(1)},short\n${second},last`;
  const { puzzles, errors } = engine.read(text);
  assert.deepEqual(
    [...puzzles, ...errors].map(({ line }) => line),
    [2, 5, 4],
  );
  assert.equal(engine.read(text, { limit: 1 }).puzzles.length, 1);
  assert.equal(engine.read(first, { format: "sukaku" }).puzzles.length, 0);
  const sudocue = engine.write(first, { format: "sdx" });
  assert.equal(engine.read(sudocue, { fileName: "a.sdx" }).puzzles[0].position.basis, "givens");
  const { canon } = engine.canon(first);
  const number = canon.replaceAll(".", "0").replace(/^0+/, "");
  assert.equal(engine.read(number, { padZeros: true }).puzzles[0].position.givens, canon);
});

test("a caller may name the rules and the symbols of plain lines", () => {
  const { position } = engine.read("ab..............", { assume: "x", symbols: "DCBA" }).puzzles[0];
  assert.equal(position.givens, "43..............");
  assert.equal(JSON.parse(position.definition)["diagonal+"], true);
  assert.throws(() => engine.read(first, { assume: "killer" }));
});

test("what is damaged, binary, too large or too deep is refused", () => {
  assert.throws(() => engine.read(gzipSync(first).subarray(0, -3)), InputError);
  assert.throws(() => engine.read(Buffer.from(first, "utf16le")), /UTF-16/);
  assert.throws(() => engine.read(gzipSync(Buffer.alloc(17 << 20, " "))), LimitError);
  for (const deep of ["[".repeat(99) + "]".repeat(99), "<opensudoku>".repeat(99)])
    assert.match(engine.read(deep).errors[0].message, /nested more than 64/);
});

test("it hands over an XML element's text, and ignores zeros after gzip data", () => {
  const byColumns = rows.flatMap((_, column) => rows.map((row) => "_bcdefghij"[row[column]]));
  const puzzle = `<puzzle><graph order="9"/><values>${byColumns.join("")}</values></puzzle>`;
  const saved = `<!DOCTYPE ksudoku>\n<ksudoku>\n<game>${puzzle}</game>\n</ksudoku>\n`;
  assert.deepEqual(converted(saved), [first]);
  assert.deepEqual(converted(Buffer.concat([gzipSync(second), Buffer.alloc(512)])), [second]);
});
