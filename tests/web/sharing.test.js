/** Links, print, and other programs' files. */
import assert from "node:assert/strict";
import { engine } from "./harness.js";
import {
  assertAccessible,
  centre,
  corner,
  downloaded,
  enter,
  front,
  labels,
  menu,
  NEARLY_DONE,
  openFile,
  playIt,
  press,
  PUZZLE,
  says,
  scenario,
  shows,
  SOLUTION,
} from "./player.js";

async function linkOf(page, what) {
  const box = page.getByRole("textbox", { name: "Link" });
  await press(page, what);
  await page.waitForFunction(
    ([element, mark]) => element.value.includes(mark),
    [await box.elementHandle(), what === "The bare puzzle" ? "#p=" : "#g="],
  );
  return box.inputValue();
}

/** Follows a link as someone else would, with none of this player's games. */
async function received(page, link) {
  const context = await page.context().browser().newContext({ locale: "en" });
  const other = await context.newPage();
  await other.goto(link);
  const seen = [await labels(other), await other.locator("h1").innerText()];
  await context.close();
  return seen;
}

const SUKAKU = engine.minimize(engine.write(PUZZLE, { format: "sukaku" }));
for (const [kind, puzzle] of Object.entries({ puzzle: PUZZLE, Sukaku: SUKAKU }))
  scenario(
    `a link carries the bare ${kind} or the exact game, and survives a message`,
    async (page) => {
      const bare = await labels(page);
      await enter(page, "r2c1", "2");
      await enter(page, "r1c4", ...centre("3"), ...corner("46"), "Alt+Digit2", "m");
      await page.getByLabel("Title").fill("Für Ana");
      await press(page, "Close");
      const exact = await labels(page);
      await menu(page, "Share");
      await says(page, "this link works only on this device");
      const links = [
        await linkOf(page, "The bare puzzle"),
        await linkOf(page, "The game as it stands"),
      ];
      for (const link of links) assert.match(link, /#[pg]=[\w-]+[a-z\d]$/);
      assert.deepEqual((await received(page, links[0]))[0], bare);
      assert.deepEqual(await received(page, links[1]), [exact, "Für Ana"]);

      await press(page, "Close");
      await page.goto(links[1].slice(0, -9));
      await says(page, "This link is damaged, or was cut short.");
    },
    { hash: `#p=${puzzle}` },
  );

scenario(
  "a link of the first release still opens",
  async (page) => {
    await shows(page, "r2c1", "2");
    await shows(page, "r1c2", "empty, candidates 3 6");
  },
  { hash: `#p=:0000:x:${PUZZLE.slice(0, 9)}%2B2${PUZZLE.slice(10)}:412:::` },
);

scenario(
  "the print has the title, and the board as it is shown or bare",
  async (page) => {
    await enter(page, "r2c1", "2");
    await enter(page, "r1c4", ...centre("3"));
    await page.evaluate(() => {
      window.print = () =>
        (window.printed = [...document.querySelectorAll(".printed .cell:not(.given)")]
          .map((each) => each.textContent || each.querySelector("i")?.dataset.digit || "")
          .join(""));
    });
    await menu(page, "Share");
    await press(page, "Print");
    await page.waitForFunction(() => window.printed === "");
    await press(page, "The game as it stands");
    await press(page, "Print");
    await page.waitForFunction(() => window.printed === "32");
    await assertAccessible(page);
    await page.emulateMedia({ media: "print" });
    const paper = await page.locator("body").innerText();
    assert.match(paper, /^Sunday Hard\s+7\s+5\s+8\s+1\s+2\s/);
    assert.doesNotMatch(paper, /Share|Hint/);
  },
  { hash: `#p=${PUZZLE}%20Sunday` },
);

scenario(
  "exports have their extensions, and say what they drop",
  async (page) => {
    await enter(page, "r2c1", "2");
    await enter(page, "r1c4", ...centre("39"), ...corner("4"));
    await menu(page, "Share");
    await press(page, "The game as it stands");
    const expected = {
      sdm: ["sudoku.sdm", "your digits, your candidates, corner marks, and the moves"],
      sdk: ["sudoku.sdk", "your candidates, corner marks, and the moves"],
      opensudoku: ["sudoku.opensudoku", "corner marks and the moves"],
      pencilmarks: ["sudoku.txt", "which digits were given, corner marks, and the moves"],
    };
    for (const [format, [name, drops]] of Object.entries(expected)) {
      await page.getByLabel("Format").selectOption(format);
      await says(page, `This format drops ${drops}.`);
      const file = await downloaded(page, "Download");
      assert.equal(file.name, name);
      assert.equal(engine.solve(file.text).solution, SOLUTION);
    }
  },
  { clock: true },
);

scenario(
  "every puzzle of a long file can be chosen, and a table's fields are no title",
  async (page) => {
    const rows = Array.from(
      { length: 500 },
      (_, index) => `${index},${index < 499 ? NEARLY_DONE : PUZZLE},26,2.2`,
    );
    await openFile(page, "weekend.csv", ["id,puzzle,clues,difficulty", ...rows].join("\n"));
    await says(page, "of 500 puzzles");
    await page.getByRole("spinbutton").fill("500");
    await shows(page, "r1c1", "given 7");
    await playIt(page);
    assert.equal(await page.locator("h1").innerText(), "weekend 500");

    await openFile(page, "many.txt", `${NEARLY_DONE}\n`.repeat(5001));
    await says(page, "Only the first 5000 puzzles are listed.");

    await openFile(page, "zeros.txt", `${PUZZLE.replaceAll(".", "0").slice(6)}\n`.repeat(3));
    await says(page, "There are 2 more like it.");
    assert.doesNotMatch(await front(page).getByRole("status").innerText(), /--\w/);
  },
);
