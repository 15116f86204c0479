/** The daily puzzle in WebAssembly. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine, ROOT } from "./harness.js";

test("version 1 gives the stored puzzles", () => {
  const stored = readFileSync(new URL("tests/fixtures/stored/daily-1.txt", ROOT), "utf8");
  for (const line of stored.trim().split("\n")) {
    const [puzzle, date, name] = line.split("\t");
    assert.equal(engine.daily({ date, name, version: 1 }), puzzle);
  }
});
