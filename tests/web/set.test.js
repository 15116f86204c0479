/** The editor. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { engine, PAGE, ROOT } from "./harness.js";
import {
  assertAccessible,
  assertFits,
  at,
  button,
  cell,
  enter,
  keys,
  labels,
  menu,
  middles,
  openFile,
  PHONES,
  press,
  restore,
  says,
  scenario,
  shows,
} from "./player.js";
import { KILLER, objectOf } from "./variants.js";

const choose = (page, label) => page.getByLabel("What to place").selectOption({ label });
const storedDraft = (page) =>
  page.evaluate(() => {
    const { history, at } = JSON.parse(localStorage["nonet.draft"]);
    return JSON.stringify(history[at]);
  });

/** Drags through the named cells of a 4x4, and then presses the keys. */
async function place(page, tool, names, ...pressed) {
  await choose(page, tool);
  const cells = await middles(page.locator("main .cell"));
  const [first, ...rest] = names.split(" ").map((name) => cells[at(name, 4)]);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 5 });
  await page.mouse.up();
  await keys(page, ...pressed);
}

async function startAt(page, size) {
  await press(page, "More");
  await page.getByLabel("Start again at this size").selectOption(size);
  await press(page, "Close");
}

scenario(
  "a puzzle is set by hand, with findings at each edit, and its link opens",
  async (page) => {
    await startAt(page, "4");
    await says(page, "288 solutions");
    await place(page, "Thermometer", "r1c1 r2c2 r2c3", "Enter");
    const line = { thermometer: [{ lines: [["R1C1", "R2C2", "R2C3"]] }] };
    const thermo = JSON.stringify(objectOf(4, line));
    await says(page, `${engine.count(thermo)} solutions`);
    const digits = [...engine.trueCandidates(thermo)[0]].join(" ");
    await shows(page, 0, `empty, candidates ${digits}, region 1, Thermometer 1 cell 1`);

    await place(page, "Killer", "r3c1 r4c1", "1", "9");
    await says(page, "r3c1 and r4c1 break a rule (Killer)");
    await place(page, "Killer", "r4c1", "7");
    await place(page, "Killer", "r3c1 r4c1", "Enter");
    await place(page, "Black dot", "r3c3 r4c4", "Enter");
    await says(page, "These cells do not suit this clue.");
    await place(page, "V", "r1c3 r1c4", "Enter");
    await place(page, "Givens", "r3c1", "4");
    await place(page, "Givens", "r1c3", "2");
    await place(page, "Givens", "r4c4", "3");
    await says(page, "No solution");
    await keys(page, "Control+z");
    await place(page, "Odd", "r1c1", "Enter");

    const { score } = engine.grade(await storedDraft(page));
    await says(page, new RegExp(`^1 solution · \\w+ · Score ${score}`));
    await says(page, /could go: .*Odd r1c1/);
    await page.locator(".faint-clue[data-role=odd]").waitFor();
    await assertAccessible(page);

    await menu(page, "Share");
    const box = page.getByRole("textbox", { name: "Link" });
    await page.waitForFunction((element) => element.value, await box.elementHandle());
    const link = await box.inputValue();
    page = await restore(page, {});
    await page.goto(link);
    await shows(page, 0, "empty, region 1, Odd 1 cell 1, Thermometer 1 cell 1");
    await shows(page, 8, "given 4, region 3, Killer 1 cell 1 \\(7\\)");
  },
  { hash: "#set" },
);

scenario(
  "a cage stays beside one that it overlaps, and replaces one that it enlarges",
  async (page) => {
    const sums = async () => engine.rules(await storedDraft(page)).clues.map(({ value }) => value);
    await startAt(page, "4");
    await place(page, "Killer", "r1c1 r1c2", "3");
    await place(page, "Killer", "r1c2 r2c2", "5");
    assert.deepEqual(await sums(), [3, 5]);
    await place(page, "Killer", "r1c1 r1c2 r1c3", "7");
    assert.deepEqual(await sums(), [5, 7]);
  },
  { hash: "#set" },
);

scenario(
  "on a phone: regions, clues outside, erasing and undoing",
  async (page) => {
    await assertFits(page, 260);
    await startAt(page, "4");
    await place(page, "Regions", "r2c2", "2");
    await says(page, "Region 1 has 3 cells. Region 2 has 5 cells.");
    await place(page, "Regions", "r1c3", "1");
    await place(page, "Sandwich", "r3c2 r2c2", "0");
    await place(page, "Little killer", "r3c2 r2c3", "1", "0");
    await place(page, "Arrow", "r4c4 r3c4 r3c3", "Enter");
    await place(page, "Quadruple", "r3c1 r3c2 r4c2 r4c1", "1", "2");
    const rules = async () => engine.rules(await storedDraft(page));
    const { regions, clues } = await rules();
    assert.equal(regions.join(""), "1112122233443344");
    assert.deepEqual(
      clues.map(({ rule, value, cells }) => [rule, value, String(cells)]),
      [
        ["arrow", undefined, "15,11,10"],
        ["littlekillersum", 10, "12,9,6,3"],
        ["quadruple", undefined, "8,9,13,12"],
        ["sandwichsum", 0, "13,9,5,1"],
      ],
    );
    await place(page, "Sandwich", "r1c2");
    await button(page, "Erase").tap();
    assert.equal((await rules()).clues.length, 3);
    await page.reload();
    await button(page, "Undo").tap();
    assert.deepEqual((await rules()).clues, clues);
  },
  { ...PHONES[1], hash: "#set" },
);

scenario("a search that never ends does not hold up typing", async (page) => {
  await openFile(page, "killer.json", KILLER.text);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.method !== "trueCandidates") postMessage.call(this, request);
    };
  });
  await press(page, "Edit it");
  await says(page, "1 solution");
  const spot = KILLER.givens.search(/\d/);
  await enter(page, spot, "Delete");
  await says(page, /\d+ solutions…/);
  await keys(page, KILLER.givens[spot]);
  await says(page, "1 solution");
  await press(page, "Play it");
  await button(page, "Hint").waitFor();
  assert.equal((await labels(page)).length, 36);
});

scenario("a stored draft opens, and one from a newer release is left alone", async (page) => {
  const sample = readFileSync(new URL("tests/fixtures/stored/draft-1.json", ROOT), "utf8");
  page = await restore(page, { "nonet.draft": sample });
  await page.goto(`${PAGE}#set`);
  await page.getByRole("heading", { name: "A stored draft" }).waitFor();
  await press(page, "Redo");
  await shows(page, 0, "given 1, region 1, Killer 1 cell 1 \\(3\\)");

  const newer = '{"version":2}';
  await page.evaluate((text) => (localStorage["nonet.draft"] = text), newer);
  await page.reload();
  await enter(page, "r1c1", "5");
  await page.reload();
  await cell(page, 0).getByText("5").waitFor();
  assert.equal(await page.evaluate(() => localStorage["nonet.draft"]), newer);
});
