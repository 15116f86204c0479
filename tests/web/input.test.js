/** Playing and typing a puzzle in, by keyboard and by touch. */
import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFits,
  button,
  cell,
  enter,
  givensOf,
  keys,
  menu,
  middles,
  NEARLY_DONE,
  passSeconds,
  PHONES,
  playIt,
  press,
  PUZZLE,
  savedGames,
  says,
  scenario,
  shows,
  SOLUTION,
  typeSolution,
} from "./player.js";

const paste = (page, text) =>
  page
    .evaluate((pasted) => navigator.clipboard.writeText(pasted), text)
    .then(() => keys(page, "Control+v"));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const closed = (page) => page.locator("dialog").waitFor({ state: "detached" });

scenario(
  "by keyboard alone: from the load, past a hint, a pause and New, to the end",
  async (page) => {
    await keys(page, "ArrowRight", "3");
    await shows(page, "r1c2", "3");
    await keys(page, "h");
    await button(page, "Where?").waitFor();
    await keys(page, "h", "h", "h", "ArrowRight", "6");
    await shows(page, "r1c3", "6");
    await keys(page, "p", "1", "p", "ArrowRight", "Space", "9");
    await shows(page, "r1c4", "empty, candidates 9");
    await shows(page, "r1c3", "6");

    // Keys reach the grid from a button that has the focus, too.
    await keys(page, "Tab", "Tab", "4");
    await shows(page, "r1c4", "empty, candidates 4 9");

    await keys(page, "n", "Enter");
    await page.getByRole("heading", { name: "Easy" }).waitFor();
    await typeSolution(page);
    await says(page, "with no hints");
    await assertAccessible(page);
    await keys(page, "ArrowLeft", "Enter");
    await page.getByRole("dialog", { name: "New puzzle" }).waitFor();
    await assertAccessible(page);
  },
);

scenario(
  "typing a puzzle in works as typing a line does, and nothing typed is lost",
  async (page) => {
    const starts = async (text) => assert.equal(await givensOf(page), text.padEnd(81, "."));
    await menu(page, "Open");
    await keys(page, ..."53..8", "Backspace", "7");
    await starts("53..7");
    await keys(page, "Space", "0", "2");
    await starts("53..7..2");
    await cell(page, "r1c7").click();
    await keys(page, "1");
    await press(page, "Erase");
    await starts("53..7..2");
    await cell(page, "r1c2").click();
    await press(page, "Erase");
    await starts("5...7..2");
    await press(page, "Clear");
    await press(page, "Undo");
    await starts("5...7..2");
    await assertAccessible(page);

    await press(page, "Clear");
    await keys(page, ...PUZZLE, "9", "Escape");
    await closed(page);
    await page.reload();
    await menu(page, "Open");
    await starts(PUZZLE);

    await paste(page, NEARLY_DONE);
    await shows(page, "r1c3", "given 6");
    await enter(page, "r1c3", "1", "Backspace");
    assert.equal(await page.getByLabel("Paste a puzzle or a link").inputValue(), NEARLY_DONE);
    await shows(page, "r1c3", "given 6");
    await press(page, "Type it");
    await starts(PUZZLE);
    await says(page, "Unique");
    await keys(page, "Enter");
    await closed(page);
    await starts(PUZZLE);
  },
  { hash: "", ...CLIPBOARD },
);

scenario(
  "pasted input gets its verdict at once, and stays text",
  async (page) => {
    await paste(page, PUZZLE.slice(1));
    await says(page, /80/);
    const blank = (start) => start.padEnd(81, ".");
    const verdicts = [
      [blank("1"), /^Ambiguous/],
      [blank("55"), /^Clashing: 5/],
      [blank("12345678.........9"), /^Impossible/],
      ['{"grid": [[1,', /JSON/],
      ['{"format": "nonet-game", "version": 2}', /damaged/],
    ];
    for (const [text, verdict] of verdicts) {
      await page.getByLabel("Paste a puzzle or a link").fill(text);
      await page.getByRole("dialog").getByRole("status").getByText(verdict).waitFor();
      assert.ok(await button(page, "Play it").isDisabled());
    }
    await page
      .getByLabel("Paste a puzzle or a link")
      .fill(`${PUZZLE} <img src=x onerror=alert(1)>`);
    await says(page, "Unique");
    await assertAccessible(page);
    await playIt(page);
    await page.getByRole("heading", { name: "<img src=x onerror=alert(1)>" }).waitFor();
  },
  CLIPBOARD,
);

for (const profile of PHONES) {
  const { width, height } = profile.viewport;
  scenario(
    `by touch at ${width}x${height}: everything fits, and a game is played to the end`,
    async (page) => {
      await assertFits(page);
      const [cells, digits] = [
        await middles(page.locator("main .cell")),
        await middles(page.locator(".keypad button")),
      ];
      await button(page, "Hint").tap();
      await button(page, "Where?").waitFor();
      for (const [index, char] of [...PUZZLE].entries()) {
        if (char !== ".") continue;
        await page.touchscreen.tap(...cells[index]);
        await page.touchscreen.tap(...digits[SOLUTION[index] - 1]);
      }
      await says(page, /Solved!/);
      await says(page, "with 1 hint");

      await menu(page, "Open");
      await assertFits(page);
      await page.goBack();
      await closed(page);
      await says(page, "Solved!");
    },
    profile,
  );
}

for (const locale of ["de", "es", "zh"])
  scenario(`the keys fit their words in ${locale}`, (page) => assertFits(page), {
    ...PHONES[1],
    locale,
  });

scenario(
  "touch selects cells that are apart, or takes the digit first; the grid's size tells",
  async (page) => {
    await cell(page, "r1c2").tap();
    for (const target of [
      button(page, "Select"),
      cell(page, "r5c5"),
      cell(page, "r9c9"),
      button(page, "Corner"),
    ])
      await target.tap();
    await page.getByRole("button", { name: /^6,/ }).tap();
    for (const name of ["r1c2", "r5c5", "r9c9"]) await shows(page, name, "empty, corner marks 6");
    await assertAccessible(page);

    const sizes = [];
    await menu(page, "Settings");
    for (const size of ["tiny", "small", "normal", "large", "huge"]) {
      await page.getByLabel("Grid size").selectOption(size);
      sizes.push(
        await page
          .locator("main .cell")
          .first()
          .evaluate((each) => parseFloat(getComputedStyle(each).fontSize)),
      );
    }
    assert.ok(
      sizes.every((size, index) => !index || size > sizes[index - 1]),
      `${sizes}`,
    );
    await page.getByLabel("Choose a digit first").check();
    await press(page, "Close");
    await assertFits(page);

    for (const name of ["Select", "Digit"]) await button(page, name).tap();
    await page.getByRole("button", { name: /^2,/ }).tap();
    for (const name of ["r2c1", "r1c7"]) {
      await cell(page, name).tap();
      await shows(page, name, "2");
    }
  },
  PHONES[0],
);

scenario(
  "Restart resets the clock until it is undone, and a pause stops everything",
  async (page) => {
    await enter(page, "r1c1", "7");
    await passSeconds(page, 42);
    await press(page, "More");
    await assertAccessible(page);
    for (let count = 0; count < 3; count++) await press(page, "Keep a point");
    await button(page, "Forget point 1").dblclick();
    assert.equal((await savedGames(page))[0].points.length, 2);
    await press(page, "Restart");
    await shows(page, "r1c1", "empty");
    await says(page, "0:00");
    await passSeconds(page, 3);
    await press(page, "Undo");
    await says(page, "0:45");

    await press(page, "Pause");
    await passSeconds(page, 5);
    await keys(page, "m", "Control+z");
    assert.equal(await page.locator(".controls button:enabled, dialog, main .cell").count(), 0);
    await press(page, "Resume");
    await enter(page, "r1c2", "3");
    await says(page, "You took 0:45");
    await enter(page, "r1c2", "4", "Delete", "Control+z");
    await passSeconds(page, 5);
    await shows(page, "r1c2", "3");
    await says(page, "You took 0:45");

    await press(page, "Play again");
    await keys(page, "p", "n", "Enter");
    await page.getByRole("heading", { name: "Easy" }).waitFor();
    await button(page, "Pause").waitFor();
    await cell(page, 0).waitFor();
  },
  { hash: `#p=${NEARLY_DONE}`, clock: true },
);
