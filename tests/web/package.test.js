/** What the package promises its callers: its names, its errors and its memory. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as exported from "nonet";
import { engine, ROOT } from "./harness.js";
import { slantedPixels } from "./photos.js";
import { KILLER } from "./variants.js";

const { InputError, LimitError, Nonet, NonetError } = exported;
const puzzle = engine.generate({ seed: 1, level: "hard" });
const variant = KILLER.text;
const empty = ".".repeat(81);
const { example } = engine.techniques().find(({ id }) => id === "x-wing");
const [step] = engine.hint(example, { only: "x-wing" }).steps;
const words = (text) => text.trim().split(/\s+/);

class Stop extends Error {}
const stop = () => {
  throw new Stop("stop");
};

/** A call of each method, which succeeds. */
const CALLS = {
  apply: [example, step],
  candidates: [puzzle],
  canon: [puzzle],
  check: ["55".padEnd(81, ".")],
  count: [empty, { limit: 100 }],
  countArrows: [example, step],
  countCases: [example, step],
  daily: [{ date: "2027-01-04" }],
  draw: [example, { step }],
  drawLesson: ["x-wing", 2, { theme: "dark" }],
  eliminate: [empty, 0, 1],
  enter: [empty, 0, 1],
  erase: [empty, 0],
  explain: [engine.write(puzzle, { format: "sukaku" })],
  formats: [],
  generate: [{ seed: 1, level: "easy" }],
  grade: [puzzle],
  gradeBxb: [puzzle],
  gradeDepth: [puzzle],
  gradeSe: [puzzle],
  gradeWhip: [puzzle],
  hint: [engine.write(puzzle, { format: "coach" })],
  hunt: [2, { goal: "fewer-clues", start: [puzzle] }],
  inspect: [puzzle, { backdoors: true, unavoidable: 6, twins: true }],
  languages: [],
  lessons: [],
  levels: [],
  minimize: [puzzle],
  near: [puzzle],
  notate: [example, step, "barker"],
  position: [engine.write(puzzle, { format: "opensudoku" })],
  practice: [{ seed: 1, technique: "naked-pair" }],
  read: [`"${puzzle}","a, b"\n{"puzzle": 1}\n${puzzle}`, { limit: 2 }],
  readPhoto: [slantedPixels()],
  restore: [empty, 0, 1],
  rules: [variant],
  sampleGrids: [1],
  samplePuzzles: [0],
  shapes: [example, { step }],
  shuffle: [puzzle],
  solutions: [empty, { limit: 3 }],
  solve: [{ givens: puzzle }],
  solveMany: [[puzzle, example]],
  spareClues: [variant],
  statements: [variant],
  steps: [example, { only: "fish" }],
  symmetries: [],
  techniques: [],
  transform: [puzzle, "t"],
  translate: ["hard", "de"],
  trueCandidates: [variant],
  verify: [example, step],
  where: [example, step],
  write: [puzzle, { format: "ipuz", note: "a note" }],
};

/** The error, what its message holds, the method and its arguments. */
const REFUSALS = [
  ...[undefined, null, 5, [puzzle], {}].map((bad) => [TypeError, "a puzzle must", "solve", bad]),
  [TypeError, "givens must be a string", "solve", { givens: 1 }],
  [TypeError, "candidates[0]", "hint", { givens: puzzle, candidates: Array(81) }],
  [InputError, "81 strings", "hint", { givens: puzzle, candidates: ["12"] }],
  [InputError, "81 strings", "hint", { givens: puzzle, candidates: Array(81).fill("1x") }],
  [InputError, "basis", "hint", { givens: puzzle, basis: "killer" }],
  [InputError, "on top of a given", "hint", { givens: puzzle, entries: puzzle }],
  [InputError, "80", "solve", puzzle.slice(1)],
  [InputError, "no puzzle", "solve", ""],
  [InputError, "more than one", "solve", `${puzzle}\n${puzzle}`],
  [InputError, "binary", "solve", `${puzzle}\0`],
  [InputError, "puzzles[1]: ", "solveMany", [puzzle, puzzle.slice(1)]],
  [TypeError, "iterable", "solveMany", puzzle],
  [TypeError, "a string or bytes", "read", 5],
  [TypeError, "data must be", "readPhoto", { data: [0], width: 1, height: 1 }],
  [InputError, "not 2 by 2", "readPhoto", { data: new Uint8Array(5), width: 2, height: 2 }],
  [InputError, "too small", "readPhoto", { data: new Uint8Array(4), width: 2, height: 2 }],
  [LimitError, "64 million", "readPhoto", { data: new Uint8Array(4), width: 9e3, height: 9e3 }],
  [LimitError, "16 MiB", "read", " ".repeat((16 << 20) + 1)],
  ...[5, null, [], new Map()].map((bad) => [TypeError, "options", "count", puzzle, bad]),
  [TypeError, "unknown option limt", "count", puzzle, { limt: 5 }],
  [TypeError, "limit", "count", puzzle, { limit: "5" }],
  [TypeError, "first", "solve", puzzle, { first: "no" }],
  [TypeError, "onProgress", "solve", puzzle, { onProgress: true }],
  ...[0, -1, 1.5, NaN, 1e30].map((limit) => [RangeError, "limit", "count", puzzle, { limit }]),
  ...[-1, -1n, 0.5, NaN, Infinity, 2 ** 53, 2n ** 64n].map((seed) => [
    RangeError,
    "seed",
    "generate",
    { seed },
  ]),
  ...[-30, NaN, 30.5, 1e30].map((clues) => [RangeError, "clues", "generate", { clues }]),
  [RangeError, "date", "daily", { date: "2027-02-29" }],
  [RangeError, "level", "generate", { level: "gentle" }],
  [RangeError, "NUL", "generate", { level: "easy\0" }],
  [LimitError, "", "generate", { seed: 1, clues: 18, workLimit: 2 }],
  [TypeError, "technique", "practice", {}],
  [RangeError, "whip", "drawLesson", "whip", 1],
  [RangeError, "version", "grade", puzzle, { version: 2 ** 32 + 1 }],
  [RangeError, "out of range", "grade", puzzle, { version: 99 }],
  [RangeError, "z-fish", "hint", puzzle, { only: "z-fish" }],
  [RangeError, "unknown name", "hint", puzzle, { only: [] }],
  [RangeError, "effort 0", "hint", puzzle, { effort: 0 }],
  [RangeError, "order z-fish", "explain", puzzle, { order: "z-fish" }],
  [RangeError, "a given", "enter", puzzle, puzzle.search(/\d/), 1],
  [RangeError, "outside the grid", "erase", puzzle, 81],
  [RangeError, "digit", "restore", empty, 0, 10],
  [RangeError, "out of range", "draw", example, { step, case: 1 }],
  [RangeError, "theme pink", "draw", puzzle, { theme: "pink" }],
  [RangeError, "euler", "write", puzzle, { format: "euler" }],
  [InputError, "multiple", "minimize", empty],
  [InputError, "too few truths", "draw", example, { step: { ...step, truths: ["5r1"] } }],
  [InputError, "r0c0", "verify", example, { ...step, truths: ["r0c0"] }],
  [TypeError, "truths", "verify", example, { ...step, truths: "5r1" }],
  [TypeError, "step", "apply", example, undefined],
  [Stop, "stop", "count", empty, { limit: Infinity, onProgress: stop }],
  [Stop, "stop", "solutions", empty, { limit: Infinity, onProgress: stop }],
  [Stop, "stop", "generate", { clues: 18, onProgress: stop }],
  [Stop, "stop", "gradeSe", engine.generate({ seed: 1, level: "master" }), { onProgress: stop }],
  [Stop, "stop", "steps", puzzle, { with: "all", onProgress: stop }],
];

function assertRefused(nonet, [type, cause, method, ...values]) {
  assert.throws(
    () => nonet[method](...values),
    (error) => error instanceof type && error.message.includes(cause),
    `${method}: ${cause}`,
  );
}

test("the exported names are those that were released", () => {
  assert.deepEqual(Object.keys(exported), words("InputError LimitError Nonet NonetError"));
  const methods = Object.getOwnPropertyNames(Nonet.prototype).slice(1);
  assert.deepEqual(methods.sort(), Object.keys(CALLS));
  assert.ok([InputError, LimitError].every(({ prototype }) => prototype instanceof NonetError));

  const declared = ["options", "types"].flatMap((name) =>
    readFileSync(new URL(`bindings/js/dist/types/${name}.d.ts`, ROOT), "utf8").match(
      /(?<=^export (interface|type) )\w+/gm,
    ),
  );
  const types = `Answer Basis BxbGrade Canon CatalogueOptions Clue Conflict CountOptions DailyOptions
    DepthGrade DrawOptions
    EffortOptions ExplainOptions Find Format GenerateOptions Grade GradeOptions HintOptions
    HuntOptions HuntResult InspectOptions Inspection Lesson LessonBlock LessonFigure ListOptions
    Message MinimizeOptions NearOptions Notation PhotoReading PhotoWarning Picture Pixels Position
    PracticeOptions Progress Puzzle Rating ReadOptions Reading Report Rules Sample SampleOptions SeGrade
    Seeded Shape SolveOptions Spoken Step StepOptions Target Technique TechniqueList TechniqueUse
    Uint64 Verdict Verification WhipGrade WitnessPart WriteOptions`;
  assert.deepEqual(declared.sort(), words(types));
});

test("the options and the keys of results are those that were released", () => {
  const stepOptions = `only with without order notation language messages effort maxLength
    trialDepth trialRules overlayLevel tabling`;
  const options = {
    read: "limit padZeros format fileName assume symbols",
    write: "format note",
    solve: "onProgress first maxGuesses",
    count: "onProgress limit",
    hint: `onProgress ${stepOptions} toDigit`,
    steps: `onProgress ${stepOptions} sort`,
    explain: `onProgress ${stepOptions} short`,
    draw: "step title style view digit marks labels theme numerals layer arrows case",
    grade: "onProgress version",
    gradeWhip: "onProgress effort",
    minimize: "onProgress seed index symmetry",
    shuffle: "seed index",
    generate: `onProgress seed index size rules level score se ep ed pearl diamond bxb clues pattern
      technique only minimal symmetry workLimit`,
  };
  for (const [method, names] of Object.entries(options)) {
    const values = method === "generate" ? [{ odd: 1 }] : [puzzle, { odd: 1 }];
    assertRefused(engine, [TypeError, words(names).join(", "), method, ...values]);
  }

  const keys = {
    canon: "canon transform automorphisms",
    check: "digit house cells",
    formats: "name summary writable",
    grade: "verdict version level score bottleneck techniques",
    gradeBxb: "verdict p",
    gradeDepth: "verdict te",
    gradeSe: "verdict er ep ed rule",
    gradeWhip: "verdict w b",
    hunt: "finds best logs",
    inspect: "minimal spare backdoors unavoidable twins",
    lessons: "id title chapter techniques blocks",
    practice: "basis givens entries candidates",
    read: "puzzles errors warnings",
    readPhoto: "position confidence doubtful warnings message corners",
    shapes: "size shapes grid",
    solve: "verdict solution",
    techniques:
      "id names family level assumes summary bounds example restates buildsOn lesson variants byDefault",
  };
  for (const [method, names] of Object.entries(keys))
    assert.deepEqual(Object.keys([engine[method](...CALLS[method])].flat()[0]), words(names));
});

test("no call leaves memory behind, whether it answers or throws", async (context) => {
  const instantiate = context.mock.method(WebAssembly, "instantiate");
  const nonet = await Nonet.load();
  const { malloc, free } = (await instantiate.mock.calls[0].result).exports;

  // A block larger than any call needs starts at the foot of the heap only if all of that is free.
  const heapFoot = (pointer = malloc(256 << 20)) => (free(pointer), pointer);
  const foot = heapFoot();
  const kept = malloc(1);
  assert.notEqual(heapFoot(), foot);
  free(kept);

  for (const refusal of REFUSALS) {
    assertRefused(nonet, refusal);
    assert.equal(heapFoot(), foot, refusal[2]);
  }
  for (const [method, values] of Object.entries(CALLS)) {
    nonet[method](...values);
    assert.equal(heapFoot(), foot, method);
  }
});

test("the engine answers as before, however often a callback throws", () => {
  const before = engine.solve(puzzle);
  const reenter = () => engine.solve(puzzle);
  for (let round = 0; round < 10; round++)
    assertRefused(engine, [NonetError, "a callback", "count", empty, { onProgress: reenter }]);
  assert.deepEqual(engine.solve(puzzle), before);

  const work = [];
  assert.equal(engine.count(empty, { limit: 2e5, onProgress: (done) => work.push(done) }), 2e5);
  assert.ok(work.length > 0 && work.every(Number.isSafeInteger));
});

test("it names conflicts and faults, and grades only a proper puzzle", () => {
  assert.deepEqual(engine.check("5...5".padEnd(81, ".")), [
    { digit: 5, house: "r1", cells: [0, 4] },
  ]);
  assert.deepEqual(engine.verify(example, { ...step, truths: step.truths.slice(1) }), {
    proved: false,
    fault: "names too few truths",
  });
  for (const method of ["grade", "gradeSe", "gradeWhip", "gradeDepth"])
    assert.deepEqual(engine[method](empty), { verdict: "multiple" });
});

test("it generates and grades other sizes and rules", () => {
  const killer = engine.generate({ seed: 1, size: 6, rules: ["killer", "x"], level: "medium" });
  assert.deepEqual(
    Object.keys(JSON.parse(killer)).sort(),
    words("diagonal+ diagonal- grid killercage size"),
  );
  assert.equal(engine.grade(killer).level, "medium");
  assert.equal(engine.generate({ seed: 1, size: 6, rules: "x,killer", level: "medium" }), killer);
});

test("a puzzle that pencil marks define stays the same puzzle along its path", () => {
  const sukaku = engine.minimize(engine.write(puzzle, { format: "sukaku" }));
  const { position: start, steps } = engine.explain(sukaku, { only: "singles,intersections" });
  const answer = engine.solve(sukaku);
  assert.ok(steps.length > 0);
  steps.reduce((position, next) => {
    assert.deepEqual(
      [engine.verify(position, next), engine.solve(position)],
      [{ proved: true }, answer],
    );
    return engine.apply(position, next);
  }, start);

  const cell = start.candidates.findIndex((digits) => digits.length > 1);
  const wrong = start.candidates[cell].replace(answer.solution[cell], "")[0];
  const entries = (".".repeat(cell) + wrong).padEnd(81, ".");
  assert.equal(engine.hint({ ...start, entries }).status, "mistake");
});

test("it loads from bytes too, and in no other way", async () => {
  const bytes = readFileSync(new URL("bindings/js/dist/nonet/nonet.wasm", ROOT));
  assert.equal((await Nonet.load(bytes)).solve(puzzle).verdict, "unique");
  await assert.rejects(Nonet.load("nonet.wasm"), TypeError);
  assert.throws(() => new Nonet(), /Nonet\.load/);
});
