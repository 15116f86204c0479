/** The WebAssembly engine against the native command. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { engine, lines, native, nativeJson, ROOT } from "./harness.js";

const puzzles = lines(native(["generate", "-n", "60", "--seed", "1"]));
const input = puzzles.join("\n");

test("it has the native build's signature", () => {
  const script = "import sys, signature; print(signature.signature(sys.argv[1]))";
  const [ours, theirs] = ["tests/web/wasm_command.js", "build/nonet"].map((program) =>
    execFileSync("python3", ["-B", "-c", script, fileURLToPath(new URL(program, ROOT))], {
      cwd: new URL("bench", ROOT),
      encoding: "utf8",
    }),
  );
  assert.match(ours, /^[0-9a-f]{16}\n$/);
  assert.equal(ours, theirs);
});

test("it has the package's version and the command's", () => {
  assert.equal(engine.version, JSON.parse(readFileSync(new URL("package.json", ROOT))).version);
  assert.ok(native(["--version"]).includes(engine.version));
});

test("it grades alike on every scale", () => {
  const some = puzzles.slice(0, 20);
  const scales = {
    nonet: (puzzle, { level, score, version } = engine.grade(puzzle)) => ({
      level,
      score,
      version,
    }),
    se: (puzzle, { er, ep, ed, rule } = engine.gradeSe(puzzle)) => ({ se: { er, ep, ed }, rule }),
    whip: (puzzle, { w, b } = engine.gradeWhip(puzzle)) => ({ whip: { w, b } }),
    depth: (puzzle) => ({ depth: { te: engine.gradeDepth(puzzle).te } }),
  };
  for (const [scale, grade] of Object.entries(scales))
    assert.deepEqual(
      some.map((puzzle) => grade(puzzle)),
      nativeJson(["grade", "--scale", scale], some.join("\n")),
    );
});

test("a batch gets the same answers, whatever its puzzles are written in", () => {
  const odd = ["1", "55", "12345678.........9"].map((start) => start.padEnd(81, "."));
  const mixed = [...puzzles, ...odd].flatMap((puzzle) => [
    puzzle,
    engine.write(puzzle, { format: "sukaku" }),
    `${puzzle} a note`,
  ]);
  const expected = lines(native(["solve"], mixed.join("\n"))).map((line) => line.split("\t")[0]);
  const many = Array.from({ length: 5000 }, (_, index) =>
    index < mixed.length ? index : 3 * (index % 7),
  );
  assert.deepEqual(
    engine
      .solveMany(many.map((at) => mixed[at]))
      .map(({ solution, verdict }) => solution ?? verdict),
    many.map((at) => expected[at]),
  );
});

test("a seed of 64 bits gives the same puzzles", () => {
  const seed = 2n ** 64n - 1n;
  const run = (args) => native([...args, "--seed", String(seed)]).trim();
  const request = { seed, level: "medium", symmetry: "rotate180", clues: "28-30" };
  const flags = ["--level", "medium", "--symmetry", "rotate180", "--clues", "28-30"];
  const { solution } = engine.solve(puzzles[0]);
  assert.equal(engine.generate(request), run(["generate", ...flags]));
  assert.equal(engine.shuffle(puzzles[0], { seed }).givens, run(["shuffle", puzzles[0]]));
  assert.equal(engine.minimize(solution, { seed }), run(["minimize", solution]));
  assert.equal(
    engine.write(engine.practice({ seed, technique: "naked-pair" }), { format: "hodoku" }),
    run(["generate", "--technique", "naked-pair", "--practice"]),
  );
});

test("it finds the same canonical form, and draws the same picture", () => {
  const found = engine.canon(puzzles[0]);
  assert.deepEqual([found], nativeJson(["canon", puzzles[0]]));
  assert.equal(engine.transform(puzzles[0], found.transform).givens, found.canon);
  const [step] = engine.explain(puzzles[0]).steps;
  assert.equal(
    engine.draw(puzzles[0], { step, theme: "dark", labels: false }).trim(),
    native(["draw", "--step", "1", "--theme", "dark", "--labels", "no", puzzles[0]]).trim(),
  );
});

test("it explains with the very same steps", () => {
  assert.deepEqual(
    puzzles.map((puzzle) => engine.explain(puzzle)),
    nativeJson(["explain"], input),
  );
  const flags = ["--without", "wings,als", "--notation", "berthier", "--set", "max-length=6"];
  const options = { without: ["wings", "als"], notation: "berthier", maxLength: 6, short: true };
  assert.deepEqual(
    puzzles.slice(0, 6).map((puzzle) => engine.explain(puzzle, options)),
    nativeJson(["explain", "--short", ...flags, ...puzzles.slice(0, 6)]),
  );
});

test("it explains grids above 9x9 with the very same steps", () => {
  for (const size of ["12", "18"]) {
    const puzzle = native(["generate", "--size", size, "--level", "medium", "--seed", "1"]);
    assert.deepEqual(engine.explain(puzzle).steps, nativeJson(["explain"], puzzle)[0].steps);
  }
});

test("a list of steps has whips only when asked for, as the command's does", () => {
  const puzzle = engine.generate({ seed: 1, level: "hard" });
  const used = (report) => [...new Set(report.steps.map((step) => step.technique))];
  const listed = used(engine.steps(puzzle));
  assert.deepEqual(listed, used(nativeJson(["steps", puzzle])[0]));
  assert.ok(!listed.includes("whip"));
  assert.ok(used(engine.steps(puzzle, { with: "whip" })).includes("whip"));
});

test("verify refuses false blockers and a false size", () => {
  const { example } = engine.techniques().find(({ id }) => id === "hidden-single");
  const [step] = engine.hint(example, { only: "hidden-single" }).steps;
  for (const lie of [{ blockers: step.place }, { size: 5 }])
    assert.equal(engine.verify(example, { ...step, ...lie }).proved, false);
});

test("every technique's example gives the native step, which is proved and can be drawn", () => {
  for (const { id, example, assumes } of engine.techniques()) {
    const { steps } = engine.hint(example, { only: id });
    assert.deepEqual(steps, nativeJson(["hint", "--only", id, example])[0].steps);
    if (assumes.includes("guess")) continue;
    assert.deepEqual(engine.verify(example, steps[0]), { proved: true });
    assert.match(engine.draw(example, { step: steps[0] }), /^<svg.*<\/svg>$/s);
  }
});

test("the page is under 900 KiB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL("build/nonet.html", ROOT))).length < 900 * 1024);
});
