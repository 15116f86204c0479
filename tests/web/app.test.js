/** The page from disk in Chromium, used as a player would use it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { engine, launchBrowser, PAGE, ROOT } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const puzzle = engine.generate({ seed: 3, level: "easy" });
const { solution } = engine.solve(puzzle);
const open = [...puzzle].flatMap((char, cell) => (char === "." ? [cell] : []));

const cell = (page, index) => page.locator(`main [data-cell="${index}"]`);
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const says = (page, words) => page.getByText(words).first().waitFor();
const labelled = (page, index, words) => cell(page, index).and(page.getByLabel(words)).waitFor();
const stored = (page) => page.evaluate(() => localStorage.getItem("nonet.game"));
const saved = (page, moves) =>
  page.waitForFunction(
    (count) => JSON.parse(localStorage.getItem("nonet.game"))?.at === count,
    moves,
  );

async function enter(page, index, key) {
  await cell(page, index).click();
  await page.keyboard.press(key);
}

/** Each test has a profile of its own, and fails on any error or request from the page. */
function scenario(name, steps, hash = `#p=${puzzle}`) {
  test(name, async () => {
    const context = await browser.newContext();
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()),
    );
    const page = await context.newPage();
    await page.goto(PAGE + hash);
    await page.locator("h1").waitFor();
    await steps(page, context);
    await context.close();
    assert.deepEqual(faults, []);
  });
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

scenario("a game is played to the end by keyboard alone", async (page) => {
  await page.getByRole("grid").focus();
  for (let index = 0; index < 81; index++) {
    if (open.includes(index)) await page.keyboard.press(solution[index]);
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await says(page, "Solved!");
  await says(page, "with no hints");
});

scenario("a hint comes in three stages and is applied", async (page) => {
  const [step] = engine.hint(puzzle).steps;
  await press(page, "Hint");
  await page.getByRole("heading", { name: step.title }).waitFor();
  assert.equal(await page.getByText(step.text).count(), 0);
  await press(page, "Where?");
  await says(page, engine.where(puzzle, step));
  await press(page, "Show me");
  await page.getByRole("img", { name: step.text }).waitFor();
  await assertAccessible(page);
  await press(page, "Apply it");
  const [digit, , row, , column] = step.place[0];
  await labelled(page, (row - 1) * 9 + (column - 1), `column ${column}, ${digit}`);
});

scenario("a mistake is named, and the player is taken back to before it", async (page) => {
  const wrong = String((solution[open[1]] % 9) + 1);
  await enter(page, open[0], solution[open[0]]);
  await enter(page, open[1], wrong);
  await enter(page, open[2], solution[open[2]]);
  await press(page, "Hint");
  await says(page, new RegExp(`The ${wrong} in r.c. is wrong`));
  await press(page, "Go back to before the first mistake");
  await labelled(page, open[1], "empty");
  assert.equal(await cell(page, open[0]).innerText(), solution[open[0]]);
});

const sukaku = engine.minimize(engine.write(puzzle, { format: "sukaku" }));
scenario(
  "after a reload, a wrongly removed candidate of a Sukaku is a mistake",
  async (page) => {
    const index = engine.candidates(sukaku).findIndex((digits) => digits.length > 1);
    await enter(page, index, `Control+Digit${solution[index]}`);
    await saved(page, 1);
    await page.reload();
    await press(page, "Hint");
    await says(page, "Something slipped");
  },
  `#p=${sukaku}`,
);

scenario("a hint that is a guess goes through its stages too", async (page) => {
  const switched = engine
    .techniques()
    .filter(({ byDefault, assumes }) => byDefault || assumes.includes("guess"))
    .map(({ id }) => id);
  await saved(page, 0);
  await page.evaluate(
    (text) => localStorage.setItem("nonet.preferences", text),
    JSON.stringify({ switched }),
  );
  await page.reload();
  for (const name of ["Hint", "Where?", "Show me", "Apply it"]) await press(page, name);
  await saved(page, 1);
});

scenario("a reload keeps entries, marks, colours and the undo history", async (page) => {
  await enter(page, open[0], "7");
  await enter(page, open[1], "Shift+Digit4");
  await page.keyboard.press("Control+Digit5");
  await page.keyboard.press("Alt+Digit6");
  await saved(page, 4);
  await page.reload();
  await labelled(page, open[1], "candidates 5, corner marks 4, blue");
  for (let moves = 0; moves < 4; moves++) await press(page, "Undo");
  await labelled(page, open[0], "empty");
  await press(page, "Redo");
  await labelled(page, open[0], ", 7");
});

scenario("a saved game of version 1 opens whole", async (page) => {
  const file = new URL("tests/fixtures/stored/game-1.json", ROOT);
  await press(page, "Open");
  await page.getByLabel("Or open a file").setInputFiles(file.pathname);
  await press(page, "Play it");
  const sample = JSON.parse(readFileSync(file, "utf8"));
  await saved(page, sample.at);
  assert.deepEqual({ ...JSON.parse(await stored(page)), seconds: sample.seconds }, sample);
});

scenario("pasted input gets its verdict at once, and stays text", async (page) => {
  await press(page, "Open");
  const blank = (start) => start.padEnd(81, ".");
  const verdicts = [
    [puzzle.slice(1), /80/],
    [blank("1"), /^Ambiguous/],
    [blank("55"), /^Clashing: 5/],
    [blank("12345678.........9"), /^Impossible/],
    ['{"grid": [[1,', /JSON/],
  ];
  for (const [text, verdict] of verdicts) {
    await page.getByLabel("Paste a puzzle or a link").fill(text);
    await page.getByRole("dialog").getByRole("status").getByText(verdict).waitFor();
    assert.ok(await page.getByRole("button", { name: "Play it" }).isDisabled());
  }
  await assertAccessible(page);
  await page.getByLabel("Paste a puzzle or a link").fill(`${puzzle} <img src=x onerror=alert(1)>`);
  await press(page, "Play it");
  await page.getByRole("heading", { name: "<img src=x onerror=alert(1)>" }).waitFor();
});

scenario("damaged storage and a second tab overwrite nothing", async (page, context) => {
  await enter(page, open[0], "7");
  await saved(page, 1);
  const second = await context.newPage();
  await second.goto(PAGE);
  await says(second, "open in another tab");
  await enter(second, open[1], "3");
  await labelled(second, open[1], ", 3");
  assert.equal(JSON.parse(await stored(second)).at, 1);

  await page.close();
  await second.evaluate(() => localStorage.setItem("nonet.game", '{"format":"nonet-game","ver'));
  await second.reload();
  await says(second, "because it is damaged");
  await press(second, "Hint");
  await press(second, "Where?");
  assert.equal(await stored(second), '{"format":"nonet-game","ver');
});

scenario("full storage is reported", async (page) => {
  await saved(page, 0);
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1;)
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await enter(page, open[0], "7");
  await says(page, "storage is full");
  assert.equal(JSON.parse(await stored(page)).at, 0);
});

scenario("the path is stepped through, and played up to a step", async (page) => {
  const { steps } = engine.explain(puzzle);
  await page.getByRole("link", { name: "Analyse" }).click();
  await says(page, steps[0].text);
  await press(page, "Next");
  await says(page, steps[1].text);
  await press(page, "Truths and links");
  await says(page, /1 truth .* rank/);
  await assertAccessible(page);
  await press(page, "Play from here");
  await saved(page, 1);
});

scenario(
  "a practice position is finished",
  async (page) => {
    const cells = page.getByRole("grid").getByRole("gridcell");
    await cells.first().waitFor();
    const labels = await cells.evaluateAll((all) => all.map((each) => each.ariaLabel));
    const position = {
      givens: labels.map((label) => /given (\d)/.exec(label)?.[1] ?? ".").join(""),
      candidates: labels.map(
        (label) => /candidates ([\d ]+)/.exec(label)?.[1].replaceAll(" ", "") ?? "",
      ),
    };
    const toggle = ([digit, , row, , column]) => enter(page, (row - 1) * 9 + (column - 1), digit);
    const first = position.givens.indexOf(".");
    const truth = `${engine.solve(position).solution[first]}r${Math.floor(first / 9) + 1}c${(first % 9) + 1}`;
    await toggle(truth);
    await press(page, "Check");
    await says(page, "Not quite");
    await toggle(truth);
    for (const name of engine.steps(position, { only: "naked-pair" }).steps[0].eliminate)
      await toggle(name);
    await press(page, "Check");
    await says(page, "Right! That is just what it gives.");
    await page.emulateMedia({ colorScheme: "dark" });
    await page.locator("[data-theme=dark]").waitFor();
    await assertAccessible(page);
  },
  "#learn/naked-pair",
);
