/** The course in a browser, as a learner would take it. */
import assert from "node:assert/strict";
import { engine, PAGE } from "./harness.js";
import { assertAccessible, button, cell, enter, follow, labels } from "./player.js";
import { keys, phone, savedGames, press, says, scenario, shows } from "./player.js";

const progressOf = (page) => page.evaluate(() => JSON.parse(localStorage["nonet.course"]));
const keyOf = (figure) => figure.locator(".picture-key li").allTextContents();

/** The position as a screen reader gives it, and the technique's steps there. */
async function readBoard(page, technique) {
  await cell(page, 0).waitFor();
  await page.getByLabel("Show one digit").selectOption("");
  const cells = await labels(page);
  const line = (pattern) => cells.map((label) => pattern.exec(label)?.[1] ?? ".").join("");
  const marks = cells.map(
    (label) => /candidates ([\d ]+)/.exec(label)?.[1].replaceAll(" ", "") ?? "",
  );
  const position = {
    givens: line(/given (\d)/),
    entries: line(/column \d, (\d)/),
    candidates: marks.some(Boolean) ? marks : undefined,
  };
  return { position, steps: engine.steps(position, { only: technique }).steps };
}

async function mark(page, names) {
  for (const name of names) await enter(page, name, name[0]);
}

scenario(
  "a lesson is stepped through on a phone, with a key to just the marks in view",
  async (page) => {
    const figure = page.locator("figure").first();
    await figure.getByText("house to look at").waitFor();
    assert.deepEqual(await keyOf(figure), ["house to look at", "in the pattern"]);
    const next = figure.getByRole("button", { name: "Next" });
    await next.click();
    const place = await next.boundingBox();
    await figure.getByText("supposed true").waitFor();
    for (let count = 0; count < 4; count++) await next.click();
    await figure.getByText("eliminated", { exact: true }).waitFor();
    assert.ok(!(await keyOf(figure)).includes("supposed true"));
    assert.deepEqual(await next.boundingBox(), place);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);
  },
  { hash: "#learn/x-wing", ...phone(390, 720) },
);

scenario(
  "practice tells the pattern from its victims, helps in stages, and passes the lesson",
  async (page) => {
    await says(page, /type the candidate. Look at the digit \d/);
    const { position, steps } = await readBoard(page, "x-wing");
    const corners = steps[0].truths.flatMap(([digit, ...line]) =>
      position.candidates
        .map(
          (digits, at) =>
            digits.includes(digit) && `${digit}r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`,
        )
        .filter((name) => name && name.includes(line.join(""))),
    );
    await mark(page, corners);
    await press(page, "Check");
    await says(page, "marked the pattern itself");
    for (const stage of ["Where?", "The pattern"]) await press(page, stage);
    await says(page, /Look at the digit \d. Look in .* What follows/);
    await assertAccessible(page);
    await press(page, "The result");
    await says(page, "0 of 3 found");

    for (const words of ["1 of 3 found", "2 of 3 found", "Passed"]) {
      await press(page, "Another");
      await mark(page, (await readBoard(page, "x-wing")).steps[0].eliminate);
      await press(page, "Check");
      await says(page, words);
    }
    const { found } = await progressOf(page);
    assert.deepEqual([found.clear, found.crowded], [{ "x-wing": 2 }, { "x-wing": 1 }]);
    await page.goto(`${PAGE}#learn`);
    await page.reload();
    await says(page, `1 of ${engine.lessons().length} passed`);
    await follow(page, "Swordfish and Jellyfish");
  },
  { hash: "#learn/x-wing/practice" },
);

scenario(
  "a digit typed over a wrong one is the one that is judged, and a whole puzzle opens as a game",
  async (page) => {
    const [[right]] = (await readBoard(page, "hidden-single")).steps.map(({ place }) => place);
    await enter(page, right, String((right[0] % 9) + 1));
    await press(page, "Check");
    await page.locator(".coach .bad").waitFor();
    await mark(page, [right]);
    await press(page, "Check");
    await says(page, "Right!");

    await press(page, "Whole puzzle");
    await follow(page, "Play it");
    await button(page, "Hint").waitFor();
    const [givens] = Object.keys((await progressOf(page)).puzzles);
    await shows(page, givens.search(/\d/), `given ${/\d/.exec(givens)}`);
  },
  { hash: "#learn/hidden-single/practice" },
);

scenario(
  "an Avoidable Rectangle can be seen, as solved cells are not drawn as givens",
  async (page) => {
    const { position, steps } = await readBoard(page, "avoidable-rectangle");
    assert.match(position.entries, /\d/);
    await mark(page, steps[0].eliminate);
    await press(page, "Check");
    await says(page, "Right!");
  },
  { hash: "#learn/avoidable-rectangle/practice" },
);

scenario(
  "practice starts with the technique that was looked up, and a crowded case with no help",
  async (page) => {
    await follow(page, "Practise it");
    await page.getByRole("heading", { name: "Locked Pair" }).waitFor();
    await press(page, "Crowded");
    await press(page, "Which digit?");
    await says(page, "Look at the digit");
  },
  { hash: "#learn/locked-pair" },
);

scenario("Learn this comes back to its hint, which the course then suggests", async (page) => {
  await press(page, "Hint");
  await follow(page, "Learn this");
  await follow(page, "Practise it");
  await follow(page, "Back to your hint");
  await page.getByRole("link", { name: "Learn this" }).waitFor();
  await follow(page, "Learn");
  await says(page, "Go over again");
  await page.getByRole("link", { name: "Hidden Single 1 hint" }).waitFor();
  await assertAccessible(page);
});

scenario(
  "search leads to a technique's page, and that to what it builds on",
  async (page) => {
    await page.getByRole("searchbox").fill("finned franken x wing");
    await page.getByRole("link", { name: /^Franken Fish/ }).click();
    await says(page, "eliminated");
    await assertAccessible(page);
    await follow(page, "Finned Swordfish");
    await follow(page, "Finned X-Wing");
    await says(page, "Why it holds");
  },
  { hash: "#learn" },
);

scenario(
  "a lesson on killers is found by its terms, drawn, and passed by solving its puzzle",
  async (page) => {
    await page.getByRole("searchbox").fill("outie");
    await page.getByRole("link", { name: /^Rule of 45/ }).click();
    const figure = page.locator("figure").first();
    for (const entry of ["house to look at", "cells of the pattern", "placed"]) {
      await figure.getByText(entry, { exact: true }).waitFor();
      await figure.getByRole("button", { name: "Next" }).click({ force: true });
    }
    await assertAccessible(page);
    await follow(page, "Practise it");
    await follow(page, "Play it");
    await page.getByRole("heading", { name: /^Killer/ }).waitFor();
    const { puzzle, givens } = (await savedGames(page)).find((game) => game.puzzle.length > 81);
    for (const [index, digit] of [...engine.solve(puzzle).solution].entries()) {
      if (givens[index] === ".") await keys(page, digit);
      await keys(page, "ArrowRight", ...(index % 9 === 8 ? ["ArrowDown"] : []));
    }
    await says(page, "Solved!");
    await press(page, "Back to the course");
    await page.getByRole("link", { name: /The rule of 45\s*Passed/ }).waitFor();
  },
  { hash: "#learn" },
);

scenario(
  "the practice of a lesson on killers needs its main technique",
  async (page) => {
    await says(page, "you will need: Combinations.");
  },
  { hash: "#learn/combinations/practice" },
);
