/** Hints, marks and slips. */
import assert from "node:assert/strict";
import { engine } from "./harness.js";
import {
  assertAccessible,
  at,
  button,
  cell,
  centre,
  corner,
  enter,
  follow,
  keys,
  labels,
  menu,
  places,
  press,
  PUZZLE,
  restore,
  savedGames,
  says,
  scenario,
  shows,
  SOLUTION,
} from "./player.js";

const card = (page) => page.getByRole("region", { name: "Hint" });
const marked = async (page, words) =>
  (await labels(page)).flatMap((label, index) => (label.includes(words) ? [index] : []));

/** The puzzle with its singles done: the next digit takes more than one step. */
const path = engine.explain(PUZZLE).steps;
const singles = path.slice(
  0,
  path.findIndex(({ eliminate }) => eliminate.length),
);
const STUCK = singles.reduce(
  (line, { place: [name] }) => line.slice(0, at(name)) + name[0] + line.slice(at(name) + 1),
  PUZZLE,
);

scenario("a hint is named, located on the board, drawn and applied", async (page) => {
  const [step] = engine.hint(PUZZLE, { toDigit: true }).steps;
  await press(page, "Hint");
  await page.getByRole("heading", { name: step.title }).waitFor();
  assert.equal(await page.getByText(step.text).count(), 0);
  await press(page, "Where?");
  await says(page, engine.where(PUZZLE, step));
  assert.deepEqual(step.truths, ["2b1"]);
  assert.deepEqual(await marked(page, "look here"), [0, 1, 2, 9, 10, 11, 18, 19, 20]);
  await assertAccessible(page);

  await follow(page, "Learn this");
  await page.reload();
  await follow(page, "Play");
  await press(page, "Show");
  await page.getByRole("img", { name: step.text }).waitFor();
  await assertAccessible(page);
  await press(page, "Apply");
  await shows(page, "r2c1", "2");
  assert.deepEqual((await savedGames(page))[0].hints, [1, 1, 1]);
  const course = await page.evaluate(() => JSON.parse(localStorage["nonet.course"]));
  assert.deepEqual(course.hints, { [step.technique]: 1 });
});

scenario("going back from a slip ends on a sound board, and a cell can be mended", async (page) => {
  for (const [name, digit] of [
    ["r1c2", "4"],
    ["r3c2", "3"],
    ["r2c1", "2"],
    ["r9c9", "6"],
  ])
    await enter(page, name, digit);
  await enter(page, "r1c2", "Delete", "h");
  await says(page, "The digit in r3c2 is wrong.");
  assert.deepEqual(await marked(page, "slip"), [at("r3c2")]);
  await press(page, "Mend this cell");
  await shows(page, "r3c2", "empty");
  await shows(page, "r9c9", "6");

  await keys(page, "Control+z", "h");
  await press(page, "Go back 5 moves");
  await shows(page, "r1c2", "empty");
  await shows(page, "r3c2", "empty");
  await press(page, "Hint");
  await says(page, "Hidden Single");
});

scenario(
  "unfinished marks are no slip, and a real one does not give the digit away",
  async (page) => {
    assert.equal(SOLUTION[at("r1c4")], "9");
    for (const marks of ["3", "4", "99"]) {
      await keys(page, "Escape");
      await enter(page, "r1c4", ...centre(marks), "h");
      await says(page, "Hidden Single");
    }
    await keys(page, "h", "h");
    assert.doesNotMatch(await page.locator(".board img").getAttribute("src"), /%22candidate%22/);
    await keys(page, "Escape", "Escape");
    await enter(page, "r1c4", ...centre("699"), "h");
    await says(page, "A candidate that is needed was removed from r1c4.");
    assert.doesNotMatch(await card(page).innerText(), /9/);
    await press(page, "Mend");
    await shows(page, "r1c4", "empty, candidates 3 4 6 9");
  },
);

scenario("marks outlast automatic candidates, and each tool erases its own", async (page) => {
  await enter(page, "r1c4", ...centre("3469"));
  await enter(page, "r2c5", "9", "a", "a", "Delete");
  await shows(page, "r1c4", "empty, candidates 3 4 6 9");
  assert.deepEqual(await marked(page, "candidates"), [at("r1c4")]);

  await enter(page, "r1c4", ...corner("34"), "c", "Delete", "Delete");
  await shows(page, "r1c4", "empty, candidates 3 4 6 9");
  await keys(page, "3", "x", "Delete", "Delete");
  await shows(page, "r1c4", "empty, corner marks 3");

  await press(page, "More");
  await press(page, "Fill in centre marks");
  await shows(page, "r1c2", "empty, candidates 3 4 6");
  await enter(page, "r2c2", "z", "4");
  await cell(page, "r1c2").locator(".faded[data-digit='4']").waitFor();
  await menu(page, "Settings");
  await page.getByLabel("Marks that a digit rules out").selectOption("hide");
  await press(page, "Close");
  await shows(page, "r1c2", "empty, candidates 3 6");
  await keys(page, "Delete");
  await shows(page, "r1c2", "empty, candidates 3 4 6");
});

scenario(
  "without marks a hint runs to the next digit, and writes no candidates",
  async (page) => {
    const { steps } = engine.hint(STUCK, { toDigit: true });
    assert.ok(steps.length > 1);
    for (const name of ["Hint", "Where?", "Show"]) await press(page, name);
    for (const [index, { text }] of steps.entries()) {
      await page.getByRole("img", { name: text }).waitFor();
      await says(page, `Step ${index + 1} of ${steps.length}.`);
      await press(page, index < steps.length - 1 ? "Next" : "Apply");
    }
    const [placed] = steps.at(-1).place;
    await shows(page, placed, placed[0]);
    assert.deepEqual(await marked(page, "candidates"), []);

    // With marks in one cell, the hint stops at the step that thins them.
    const [victim] = steps[0].eliminate;
    const all = engine.candidates(STUCK)[at(victim)];
    await keys(page, "Control+z");
    await enter(page, victim, ...centre(all));
    for (const name of ["Hint", "Where?", "Show", "Apply"]) await press(page, name);
    assert.deepEqual(await marked(page, "candidates"), [at(victim)]);
    assert.doesNotMatch((await labels(page))[at(victim)], new RegExp(`candidates.*${victim[0]}`));
  },
  { hash: `#p=${STUCK}` },
);

scenario("nothing is written behind a drawn hint, and no key moves", async (page) => {
  const controls = page.locator(".controls button");
  await cell(page, "r1c2").click();
  const before = await places(controls);
  for (const name of ["Hint", "Where?", "Show"]) {
    await press(page, name);
    await card(page).waitFor();
    assert.deepEqual(await places(controls), before);
  }
  assert.ok(await page.locator(".keypad button").first().isDisabled());
  await keys(page, "4", "a");
  await page.locator(".board img").click();
  await shows(page, "r1c2", "empty, look here");

  await press(page, "Show");
  await button(page, "Apply").dblclick();
  await shows(page, "r2c1", "2");
  assert.deepEqual(
    (await savedGames(page)).map(({ at, hints }) => [at, hints]),
    [[1, [1, 1, 1]]],
  );
  assert.equal(await page.locator(".notes > *").count(), 0);
  await press(page, "Tint");
  assert.deepEqual(await places(controls), before);
});

const SUKAKU = engine.minimize(engine.write(PUZZLE, { format: "sukaku" }));
scenario(
  "after a reload, a wrongly removed candidate of a Sukaku is a slip",
  async (page) => {
    const index = engine.candidates(SUKAKU).findIndex((digits) => digits.length > 1);
    await enter(page, index, ...centre(SOLUTION[index]));
    await page.reload();
    await press(page, "Hint");
    await says(page, "Something slipped");
    assert.ok(await button(page, "Auto").isDisabled());
  },
  { hash: `#p=${SUKAKU}` },
);

scenario("a hint that is a guess goes through its stages too", async (page) => {
  const switched = engine
    .techniques()
    .filter(({ byDefault, assumes }) => byDefault || assumes.includes("guess"))
    .map(({ id }) => id);
  page = await restore(page, { "nonet.preferences": JSON.stringify({ switched }) });
  for (const name of ["Hint", "Where?", "Show", "Apply"]) await press(page, name);
  assert.equal((await savedGames(page))[0].at, 1);
});

scenario("centre marks keep clear of corner marks, and a given takes no digit", async (page) => {
  const boxes = (name, band) =>
    cell(page, name)
      .locator(`${band} i`)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await enter(page, "r1c2", ...centre("1"));
  await enter(page, "r1c3", ...corner("123456789"), ...centre("123456789"));
  const [lone] = await boxes("r1c2", "");
  const { x, y, width, height } = await cell(page, "r1c2").boundingBox();
  assert.ok(
    Math.hypot(lone.x + lone.width / 2 - x - width / 2, lone.y + lone.height / 2 - y - height / 2) <
      2,
  );
  const marks = await boxes("r1c3", "");
  assert.equal(marks.length, 18);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  assert.ok(marks.every((a) => marks.every((b) => a === b || !overlap(a, b))));

  await enter(page, "r1c1", "5");
  await cell(page, "r1c8").click();
  assert.deepEqual([...new Set(await page.locator("main .cell.lit").allInnerTexts())], ["8"]);

  await keys(page, "a");
  await cell(page, "r2c2").click({
    button: "right",
    position: { x: width * 0.85, y: height * 0.15 },
  });
  await shows(page, "r2c2", "empty, candidates 4 5 6 8");
});
