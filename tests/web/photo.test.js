/** Pictures, in the package. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./harness.js";
import { slanted, slantedPixels } from "./photos.js";

const PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4";

test("WebAssembly reads pixels exactly as the native library does", () => {
  const { position, ...details } = engine.readPhoto(slantedPixels());
  assert.deepEqual(position, engine.position(PUZZLE));
  assert.deepEqual(details, JSON.parse(slanted("json")));
});
