/** Playing, hinting, analysing and sharing puzzles of other sizes and rules. */
import assert from "node:assert/strict";
import { engine, nativeJson, PAGE } from "./harness.js";
import {
  assertAccessible,
  assertFits,
  at,
  button,
  cell,
  enter,
  follow,
  front,
  givensOf,
  keys,
  labels,
  menu,
  middles,
  openFile,
  PHONES,
  places,
  playIt,
  press,
  savedGames,
  says,
  scenario,
  shows,
} from "./player.js";
import { JIGSAW, KILLER, MIXED, objectOf, SIX, SIXTEEN, valueOf } from "./variants.js";

const six = (name) => at(name, 6);

async function tapSolution(page, { givens, solution }) {
  const cells = await middles(page.locator("main .cell"));
  const digits = await middles(page.locator(".keypad button"));
  for (const [index, char] of [...givens].entries()) {
    if (char !== ".") continue;
    await page.touchscreen.tap(...cells[index]);
    await page.touchscreen.tap(...digits[valueOf(solution[index]) - 1]);
  }
  await says(page, "Solved!");
}

scenario(
  "a 6x6, a jigsaw, a killer and a mixed puzzle fit a phone, and are played to the end",
  async (page) => {
    for (const [puzzle, rule] of [
      [SIX, "column and box holds 1 to 6 once"],
      [JIGSAW, "Jigsaw"],
      [KILLER, "The digits in a cage"],
      [MIXED, /along a thermometer/i],
    ]) {
      await page.goto(PAGE + puzzle.hash);
      await says(page, rule);
      await assertFits(page, 260);
      await tapSolution(page, puzzle);
    }
    await assertAccessible(page);
  },
  { ...PHONES[1], hash: SIX.hash },
);

scenario(
  "a 16x16 takes its digits above 9 from letters and from the keypad",
  async (page) => {
    await assertFits(page);
    await keys(page, "c", "Control+c");
    await shows(page, 0, "12, (conflict, )?region 1");
    await keys(page, "Delete", "Control+Digit3", "Shift+Digit7");
    await says(page, /^r1c1: 3 \(7\)$/);
    await tapSolution(page, SIXTEEN);
  },
  { ...PHONES[0], hash: SIXTEEN.hash },
);

scenario(
  "a 16x16 is hinted and analysed in the command's notation",
  async (page) => {
    const [{ notation }] = nativeJson(["hint", SIXTEEN.text])[0].steps;
    for (const name of ["Hint", "Where?", "Show"]) await press(page, name);
    await says(page, notation);
    await follow(page, "Analyse");
    await says(page, nativeJson(["explain", "--short", SIXTEEN.text])[0].steps[0].text);
  },
  { hash: SIXTEEN.hash },
);

scenario("New makes a medium 6x6 each time, though few are", async (page) => {
  for (let games = 1; games <= 4; games++) {
    await menu(page, "New");
    await press(page, "6×6");
    await press(page, "Medium");
    await page.locator("dialog").waitFor({ state: "detached" });
    const small = (await savedGames(page)).filter(({ givens }) => givens.length === 36);
    assert.equal(small.length, games);
  }
});

scenario(
  "a killer shows combinations and sums, and a broken cage is a conflict",
  async (page) => {
    await cell(page, six("r1c1")).click();
    // The box has its 6, which rules out 1+2+6.
    await says(page, /^Cage 9: 1\+3\+5 2\+3\+4$/);
    await keys(page, "5");
    await says(page, /^Cage 9: 1\+3\+5$/);
    await keys(page, "Delete", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown");
    await keys(page, "Shift+ArrowLeft");
    await says(page, /^Sum: 20$/);
    await keys(page, "Shift+ArrowLeft");
    await says(page, /^Sum: 21 = 20 \+ 1 in 1 other cell$/);
    await keys(page, "Shift+ArrowDown", "Shift+ArrowRight");
    await says(page, /^Sum: \d+, not counting \d cells?$/);
    await assertAccessible(page);

    await enter(page, six("r2c1"), "1");
    await enter(page, six("r3c1"), "2");
    await shows(page, six("r2c1"), "1, conflict, region 1, Killer 2 cell 1 \\(7\\)");
    await keys(page, "Delete", "a");
    assert.doesNotMatch((await labels(page))[six("r3c1")], /candidates 1/);
    await page.reload();
    await page.locator("main .art [data-role=killercage]").getByText("14").waitFor();
  },
  { hash: KILLER.hash },
);

scenario(
  "a variant is hinted, analysed and shared with its rules",
  async (page) => {
    const { steps } = engine.hint(MIXED.text, { toDigit: true });
    for (const name of ["Hint", "Where?"]) await press(page, name);
    await page.locator(".cell.look").first().waitFor();
    await press(page, "Show");
    for (const [index, { text }] of steps.entries()) {
      await page.getByRole("img", { name: text }).waitFor();
      await press(page, index < steps.length - 1 ? "Next" : "Apply");
    }
    const [placed] = steps.at(-1).place;
    await shows(page, six(placed), `${placed[0]}, region.*`);
    await keys(page, "Control+z");

    await follow(page, "Analyse");
    await says(page, engine.explain(MIXED.text, { short: true }).steps[0].text);
    await says(page, `Score ${engine.grade(MIXED.text).score}`);
    assert.ok(await button(page, "Shuffle").isDisabled());

    await menu(page, "Share");
    await says(page, /\.json$/);
    await page.locator("option[value=sudokupad]").waitFor({ state: "attached" });
    const formats = await front(page).locator("option").allTextContents();
    assert.ok(!formats.includes("One line, with dots"), formats);
    const text = await page.getByRole("textbox", { name: "Text" }).inputValue();
    assert.equal(engine.position(text).definition, MIXED.definition);
  },
  { hash: MIXED.hash },
);

scenario("an unread rule gets no verdict, and a grid past 16x16 is refused", async (page) => {
  await openFile(page, "large.json", JSON.stringify(objectOf(25)));
  await says(page, "The app takes grids up to 16×16.");
  assert.ok(await button(page, "Play it").isDisabled());

  const given = (index) => (index ? { value: SIX.solution[index], given: true } : {});
  await openFile(page, "odd.json", JSON.stringify(objectOf(6, { "<b>fog</b>": true }, given)));
  await says(page, "a rule that Nonet cannot read");
  await playIt(page);
  await says(page, /Nonet cannot check this.*<b>fog/);
  await keys(page, SIX.solution[0]);
  await says(page, "The grid is full");
  assert.equal(await page.getByText("Solved!").count(), 0);
});

scenario(
  "New makes a mix of kinds, says their rules, holds still, and remembers the choice",
  async (page) => {
    await menu(page, "New");
    const levels = page.locator(".levels button");
    await levels.first().waitFor();
    const before = await places(levels);
    await page.getByLabel("Kind").selectOption("Sandwich");
    assert.ok(await levels.first().isDisabled());
    await page.getByLabel("Kind").selectOption("Killer");
    await page.getByLabel("Mixed with").selectOption("Kropki");
    await says(page, /add up to its sum\. A white dot/);
    assert.ok(await button(page, "16×16").isDisabled());
    await press(page, "6×6");
    assert.deepEqual(await places(levels), before);
    await assertAccessible(page);
    await press(page, "Easy");
    await says(page, "6×6 Kropki + Killer · Easy");
    const { puzzle } = (await savedGames(page)).find(({ givens }) => givens.length === 36);
    assert.equal(engine.grade(puzzle).level, "easy");

    await menu(page, "New");
    await page.getByLabel("Kind").selectOption("Diagonal");
    await page.getByLabel("Mixed with").selectOption("Anti-knight");
    await press(page, "Easy");
    await says(page, "No such puzzle turned up.");
  },
  PHONES[1],
);

scenario("today's puzzle is the engine's, and goes on where it was left", async (page) => {
  const daily = engine.daily({ date: "2027-01-04" });
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  const open = async () => {
    await menu(page, "New");
    await page.getByRole("button", { name: "Today's puzzle Monday, January 4" }).click();
    await page.locator("dialog").waitFor({ state: "detached" });
  };
  await open();
  await page.getByRole("heading", { name: "Daily puzzle, Jan 4, 2027" }).waitFor();
  assert.equal(await givensOf(page), daily);
  await enter(page, daily.indexOf("."), "Shift+Digit4");
  await open();
  await shows(page, daily.indexOf("."), "empty, corner marks 4");
  assert.equal((await savedGames(page)).length, 2);
});

scenario(
  "the cursor shades all that it sees, and whole-grid rules take no room from the cells",
  async (page) => {
    await cell(page, six("r2c3")).click();
    await cell(page, six("r3c4")).and(page.locator(".near")).waitFor();
    assert.equal(await cell(page, six("r4c4")).and(page.locator(".near")).count(), 0);
    assert.equal(await page.locator("[data-role=badge]").count(), 0);
    await says(page, /touch at a corner/);
    await says(page, "Not every possible black dot is necessarily given.");
  },
  { hash: MIXED.hash },
);
