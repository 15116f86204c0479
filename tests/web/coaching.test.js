/** What Learn decides, without a browser: exercises, verdicts, help, search and progress. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { engine, ROOT } from "./harness.js";

const MODULES = ["course", "progress", "search"].concat(
  ["coach", "exercise", "judge", "pattern"].map((name) => `practice/${name}`),
);
const [bundle] = buildSync({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}";`).join(""),
    resolveDir: fileURLToPath(new URL("web/src/learn", ROOT)),
  },
  bundle: true,
  format: "esm",
  write: false,
  // Vite gathers the translations with this, and English needs none.
  define: { "import.meta.glob": "Object" },
}).outputFiles;
const learn = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
const { cellOf, digitOf, judge, nameOf, NO_ANSWER, toggled } = learn;

const worker = new Proxy(
  {},
  {
    get:
      (_, name) =>
      async (...values) =>
        engine[name](...values),
  },
);
const TECHNIQUES = engine.techniques();
const LESSONS = engine.lessons().filter((lesson) => !learn.variantOf(lesson));
const techniqueOf = (id) => TECHNIQUES.find((each) => each.id === id);
const lessonOf = (id) => LESSONS.find(({ techniques }) => techniques.includes(id));

/** An exercise at a given position, which leaves out the search for a new one. */
function exerciseAt(id, puzzle, find = "steps") {
  const position = { ...engine.position(puzzle), candidates: engine.candidates(puzzle) };
  return {
    technique: techniqueOf(id),
    position,
    solution: engine.solve(position, { first: true }).solution,
    steps: engine[find](position, { only: id }).steps,
    easier: engine.steps(position, { only: "medium", without: id }).steps,
    bare: false,
  };
}

function workedExample(id, index = 0) {
  const figure = lessonOf(id).blocks.filter((block) => block.technique === id)[index];
  return { ...exerciseAt(id, figure.position), figure };
}

/** Its type 2 strikes the 8 in r9c8, which a type 3 uses as part of its pattern. */
const RECTANGLE = {
  givens: ".7.1...9.1......4..6..4.2...5.9.......12..93...6..4.....3.1.5..28.3.6.....572....",
  entries: "5.4.82......69...5..95....1.....1..4.4...5...9..8..15.69.4.8.....7.5.41941...9...",
};

const placing = (...place) => ({ place, eliminate: [] });
const striking = (...eliminate) => ({ place: [], eliminate });
const namesIn = (candidates, cell) => [...candidates[cell]].map((digit) => nameOf(digit, cell));
const everyName = (candidates) => candidates.flatMap((_, cell) => namesIn(candidates, cell));

/** The ways to write a step. Only the engine says what is left after it, and what that forces. */
function formsOf({ position }, step) {
  const { candidates } = position;
  const after = engine.candidates(engine.apply(position, step));
  const cellmates = (name) => namesIn(candidates, cellOf(name)).filter((other) => other !== name);
  const forms = { "as it is": step };
  if (step.place.length && step.place.every((name) => cellmates(name).length))
    forms["its cells' other candidates struck"] = striking(
      ...step.eliminate,
      ...step.place.flatMap(cellmates),
    );
  if (step.place.length)
    forms["with the marks tidied"] = {
      place: step.place,
      eliminate: everyName(candidates).filter(
        (name) => !after[cellOf(name)].includes(digitOf(name)) && !step.place.includes(name),
      ),
    };
  const emptied = [...new Set(step.eliminate.map(cellOf))].filter((c) => after[c].length === 1);
  if (emptied.length)
    forms["the digits that are left placed"] = {
      place: [...step.place, ...emptied.map((cell) => nameOf(after[cell], cell))],
      eliminate: step.eliminate.filter((name) => !emptied.includes(cellOf(name))),
    };
  return forms;
}

test("every technique accepts each form of its answer, and helps with a wrong one", () => {
  const tried = new Set();
  for (const { id, example } of TECHNIQUES.filter(({ assumes }) => !assumes.includes("guess"))) {
    const exercise = exerciseAt(id, example, "hint");
    const { position, solution, steps } = exercise;
    const [step] = steps;
    for (const [form, answer] of Object.entries(formsOf(exercise, step))) {
      assert.equal(judge(exercise, answer).kind, "right", `${id}: ${form}`);
      tried.add(form);
    }

    const wrong = [
      { place: step.eliminate, eliminate: step.place },
      ...everyName(position.candidates).map((name) =>
        (solution[cellOf(name)] === digitOf(name) ? striking : placing)(name),
      ),
    ].filter((_, index) => index % 16 === 0);
    for (const answer of wrong) {
      const verdict = judge(exercise, answer);
      assert.ok(verdict.candidate, `${id} accepts ${JSON.stringify(answer)}`);
      assert.match(learn.verdictWords(exercise, verdict), /r\dc\d|pattern itself/, id);
    }

    const [digit, houses, pattern, result] = [1, 2, 3, 4].map((stage) =>
      learn.helpAt(exercise, step, stage),
    );
    assert.match(digit.words, /^Look at the digits? \d/, id);
    assert.deepEqual([digit.shaded, digit.cells, houses.cells], [[], [], []], id);
    assert.match(houses.words, /Look in (row|column|box) \d/, id);
    assert.ok(houses.shaded.length >= 9 && pattern.cells.length, id);
    assert.ok(!pattern.candidates.some((name) => step.eliminate.includes(name)), id);
    assert.equal(result.words, step.text);
  }
  assert.equal(tried.size, 4);
});

test("what each lesson's examples conclude is a right answer in its practice", () => {
  for (const { blocks } of LESSONS)
    for (const figure of blocks.filter((block) => block.technique)) {
      const exercise = exerciseAt(figure.technique, figure.position);
      assert.equal(judge(exercise, figure).kind, "right", figure.technique);
    }
});

test("a rectangle's guardian may be placed, and a colour placed for the other struck", () => {
  assert.equal(judge(workedExample("unique-rectangle"), placing("7r2c6")).kind, "right");
  assert.equal(judge(workedExample("avoidable-rectangle"), placing("6r1c8")).kind, "right");
  const squares = placing("4r3c1", "4r5c8", "4r6c3", "4r9c2");
  assert.equal(judge(workedExample("color-wrap"), squares).kind, "right");
});

test("each kind of wrong answer has a reason of its own", () => {
  const wing = workedExample("x-wing");
  const single = workedExample("hidden-single");
  const pair = workedExample("locked-pair");
  const corners = ["7r4c1", "7r4c7", "7r7c1", "7r7c7"];
  const otherDigit = everyName(wing.position.candidates).find(
    (name) => ![wing.solution[cellOf(name)], "7"].includes(name[0]),
  );
  const cases = [
    [wing, striking(...corners), "pattern", /marked the pattern itself/],
    [wing, placing("7r2c7"), "reversed", /7 in r2c7 is to be eliminated/],
    [wing, striking("7r2c7"), "unfinished", /1 more candidate\./],
    [wing, striking("7r2c7", "7r9c2"), "overreach", /not reach the 7 in r9c2.*r9c2 is 7/],
    [wing, striking("7r5c4"), "other-cell", /No X-Wing decides the 7 in r5c4/],
    [wing, placing(otherDigit), "other-digit", /No X-Wing here decides any [^7]/],
    [single, placing("4r2c1"), "conflict", /r2c1 sees the 4 in r2c9/],
    [
      { ...pair, steps: wing.steps, easier: pair.steps },
      striking("4r1c1"),
      "other-technique",
      /Locked Pair/,
    ],
  ];
  for (const [exercise, answer, kind, words] of cases) {
    const verdict = judge(exercise, answer);
    assert.equal(verdict.kind, kind);
    assert.match(learn.verdictWords(exercise, verdict), words);
  }
  assert.equal(judge(wing, placing(...corners)).kind, "pattern");
});

test("help names a loop's own digits, and the houses of almost locked sets", () => {
  const helpWith = (id, index, stage) => {
    const exercise = workedExample(id, index);
    return learn.helpAt(exercise, judge(exercise, exercise.figure).step, stage).words;
  };
  assert.equal(helpWith("continuous-loop", 1, 1), "Look at the digits 2, 6, and 9.");
  assert.equal(helpWith("als-xz", 1, 2), "Look at the digit 6. Look in column 2 and row 6.");
});

test("a right answer is explained by the simplest step that gives it", () => {
  const exercise = exerciseAt("unique-rectangle", RECTANGLE);
  assert.ok(exercise.steps.some(({ title }) => title.endsWith("3")));
  assert.match(judge(exercise, placing("6r9c8")).step.title, /Type 2$/);
});

test("a digit typed over another takes its place", () => {
  const answer = toggled(toggled(NO_ANSWER, "place", "6r3c1"), "place", "4r3c1");
  assert.deepEqual(answer, placing("4r3c1"));
  assert.deepEqual(toggled(answer, "eliminate", "4r3c1"), striking("4r3c1"));
  assert.deepEqual(toggled(answer, "place", "4r3c1"), NO_ANSWER);
});

test("practice sets only what its lesson has shown, and crowded cases are more so", async () => {
  const crowds = { clear: 0, crowded: 0 };
  for (const [seed, lesson] of LESSONS.entries()) {
    const id = lesson.techniques[seed % lesson.techniques.length];
    const shown = lesson.blocks
      .filter((block) => block.technique === id)
      .map((figure) => judge(exerciseAt(id, figure.position), figure).step.title);
    for (const stage of seed % 4 ? ["crowded"] : ["clear", "crowded"]) {
      const request = { technique: techniqueOf(id), lesson, stage, seed };
      const exercise = await learn.setExercise(worker, request);
      assert.ok(shown.includes(exercise.steps[0].title), `${id}: ${exercise.steps[0].title}`);
      assert.equal(judge(exercise, exercise.steps[0]).kind, "right");
      if (seed % 4 === 0) crowds[stage] += exercise.position.candidates.join("").length;
    }
  }
  assert.ok(crowds.crowded > 1.2 * crowds.clear, JSON.stringify(crowds));
});

test("a whole puzzle needs its technique, and nothing that is taught later", async () => {
  const known = LESSONS.slice(0, 7).flatMap(({ techniques }) => techniques);
  const request = { technique: techniqueOf("hidden-pair"), lesson: LESSONS[6], seed: 1 };
  const givens = await learn.setPuzzle(worker, request, known);
  assert.equal(engine.explain(givens, { only: known }).status, "solved");
  assert.equal(engine.explain(givens, { only: known, without: "hidden-pair" }).status, "stuck");
});

test("a lesson on a variant sets a puzzle that uses it, and solving one passes it", async () => {
  const lessons = engine.lessons().filter(learn.variantOf);
  assert.deepEqual([...new Set(lessons.map(learn.variantOf))], ["killer", "jigsaw"]);
  for (const lesson of lessons) {
    const isTaught = ({ id }) => lesson.techniques.includes(id);
    const taught = engine.techniques({ variants: true }).filter(isTaught);
    const { position, technique } = await learn.setVariant(worker, lesson, taught, 1);
    const used = engine.grade(position).techniques.map(({ id }) => id);
    assert.ok(used.includes(technique) && lesson.techniques.includes(technique));
    const found = { ...learn.NO_PROGRESS.found, puzzle: { [technique]: 1 } };
    assert.equal(learn.standingOf(learn.NO_PROGRESS, lesson), "new");
    assert.equal(learn.standingOf({ ...learn.NO_PROGRESS, found }, lesson), "passed");
  }
});

test("search finds what people type", () => {
  const found = (query) => learn.findTechniques(TECHNIQUES, query, LESSONS).map(({ id }) => id);
  const firsts = {
    "x wing": "x-wing",
    xwing: "x-wing",
    "hidden pairs": "hidden-pair",
    colouring: "color-trap",
    "simple colours": "color-trap",
    "M-Wing": "aic",
    UR: "unique-rectangle",
    "ur type 4": "unique-rectangle",
    "BUG+1": "bug",
    kite: "two-string-kite",
    "strong link": "turbot-fish",
    "conjugate pairs": "skyscraper",
    "pencil marks": "naked-single",
    jellyfish: "jellyfish",
  };
  for (const [query, id] of Object.entries(firsts)) assert.equal(found(query)[0], id, query);
  assert.ok(!found("UR").includes("turbot-fish"));
  assert.deepEqual(found("zebra"), []);
  for (const { id, names, variants } of TECHNIQUES)
    for (const name of [...names, ...variants]) assert.ok(found(name).includes(id), name);
});

const SAMPLE = readFileSync(new URL("tests/fixtures/stored/course-1.json", ROOT), "utf8");

test("progress of version 1 opens whole, and says what comes next", () => {
  const progress = learn.unpackProgress(SAMPLE);
  assert.deepEqual(progress, JSON.parse(SAMPLE));
  const standings = LESSONS.slice(0, 4).map((lesson) => learn.standingOf(progress, lesson));
  assert.deepEqual(standings, ["passed", "begun", "new", "new"]);
  assert.equal(learn.nextLesson(progress, LESSONS).id, "hidden-single");
  assert.deepEqual(learn.toReview(progress), [
    ["pointing", 3],
    ["x-wing", 1],
  ]);
});

test("practice moves to the stage that is still to be passed", () => {
  const after = (clear, crowded, stage) => {
    const found = { clear: { bug: clear }, crowded: { bug: crowded } };
    return learn.stageAfter({ found }, ["bug"], stage);
  };
  assert.deepEqual([after(1, 0, "clear"), after(2, 0, "clear")], ["clear", "crowded"]);
  assert.deepEqual([after(0, 0, "crowded"), after(0, 1, "crowded")], ["crowded", "clear"]);
  assert.equal(after(2, 1, "crowded"), "crowded");
});

test("progress that cannot be read is left as it is", () => {
  const store = new Map();
  globalThis.localStorage = { getItem: (key) => store.get(key), setItem: store.set.bind(store) };
  const later = SAMPLE.replace('"version": 1', '"version": 2');
  for (const text of [later, SAMPLE.slice(0, 50), "null", SAMPLE.replace("3", '"3"')]) {
    store.set(learn.PROGRESS_KEY, text);
    learn.noteHint("x-wing");
    assert.equal(learn.progressTrouble(), "unreadable");
    assert.equal(store.get(learn.PROGRESS_KEY), text);
  }

  store.set(learn.PROGRESS_KEY, SAMPLE);
  const [givens] = Object.keys(JSON.parse(SAMPLE).puzzles);
  learn.noteFind("clear", "x-wing");
  learn.noteSolved(givens);
  learn.noteSolved(givens);
  const { found, hints, puzzles } = learn.loadProgress();
  assert.deepEqual([found.puzzle, hints, puzzles], [{ "full-house": 1 }, { pointing: 3 }, {}]);
});
