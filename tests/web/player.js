/** The page from disk in Chromium, used as a player would use it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { engine, launchBrowser, PAGE, ROOT } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

/** It starts with singles, and later needs eliminations. */
export const PUZZLE =
  "7....5.81.............28.57..9.17...52........74.....3.13.8.7...9...6...4.2..38..";
export const { solution: SOLUTION } = engine.solve(PUZZLE);

export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const PHONES = [phone(390, 720), phone(375, 553), phone(720, 390)];

/** A cell's number, from a name that ends like r4c7. */
export const at = (name, size = 9) => (name.at(-3) - 1) * size + (name.at(-1) - 1);

/** The dialog if one is open, and otherwise the page. */
export const front = (page) => page.locator("dialog[open], .app:not(:has(dialog[open]))");

export const cell = (page, name) =>
  front(page).locator(`[data-cell="${typeof name === "string" ? at(name) : name}"]`);
export const button = (page, name) =>
  front(page).getByRole("button", { name, exact: true }).first();
export const press = (page, name) => button(page, name).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
export const says = (page, words) => front(page).getByText(words).first().waitFor();

/** Waits until a screen reader would say just this of the cell, after its row and column. */
export const shows = (page, name, words) =>
  cell(page, name)
    .and(page.getByLabel(new RegExp(`^row \\d+, column \\d+, ${words}$`)))
    .waitFor();

export const labels = async (page) => {
  await cell(page, 0).waitFor();
  const cells = front(page).locator("[data-cell]");
  return cells.evaluateAll((all) => all.map((each) => each.ariaLabel));
};

export const givensOf = async (page) =>
  (await labels(page)).map((label) => /given (\d)/.exec(label)?.[1] ?? ".").join("");

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

export async function enter(page, name, ...names) {
  await cell(page, name).click();
  await keys(page, ...names);
}

export const centre = (digits) => [...digits].map((digit) => `Control+Digit${digit}`);
export const corner = (digits) => [...digits].map((digit) => `Shift+Digit${digit}`);

export async function menu(page, name) {
  if (await button(page, "Menu").isVisible()) await press(page, "Menu");
  await press(page, name);
}

/** Loads the page afresh, with just this in storage. */
export async function restore(page, stored) {
  const seeded = await page.context().newPage();
  await page.close();
  // All files share one storage. Chromium may drop what a script stores while a page is starting.
  await seeded.goto(new URL("package.json", ROOT).href);
  await seeded.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, stored);
  await seeded.goto(PAGE);
  await cell(seeded, 0).waitFor();
  return seeded;
}

export async function newTab(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(PAGE + hash);
  await cell(tab, 0).waitFor();
  return tab;
}

export const savedGames = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("nonet.game"))
      .map((key) => JSON.parse(localStorage[key])),
  );

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    const dialog = document.querySelector("dialog[open]");
    return globalThis.axe.run(dialog ?? document, { resultTypes: ["violations"] });
  });
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/**
 * A test with a profile of its own, which fails on any error in the page or request to another
 * place. It starts at `hash`; `clock` stops time until the test moves it; other options are the
 * browser's.
 */
export function scenario(name, steps, options = {}) {
  const { hash = `#p=${PUZZLE}`, address = () => PAGE, clock, ...profile } = options;
  test(name, async (t) => {
    const context = await browser.newContext({ locale: "en-GB", ...profile });
    t.after(() => context.close());
    const home = await address(t);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url();
      if (!/^(file|data|blob):/.test(url) && !url.startsWith(home)) faults.push(url);
    });
    // Only the game's clock uses intervals, so the rest of the page runs as usual.
    if (clock)
      await context.addInitScript(() => {
        const timers = new Map();
        window.setInterval = (tick) => timers.set(tick, tick) && tick;
        window.clearInterval = (tick) => timers.delete(tick);
        window.passSeconds = async (seconds) => {
          while (seconds--) timers.forEach((tick) => tick());
        };
      });
    context.setDefaultTimeout(Number(process.env.NONET_WAIT ?? 60_000));
    const page = await context.newPage();
    await page.goto(home + hash);
    await page.locator("h1").first().waitFor({ state: "attached" });
    await steps(page, context);
    assert.deepEqual(faults, []);
  });
}

export const passSeconds = (page, seconds) =>
  page.evaluate((count) => window.passSeconds(count), seconds);

/** Fills the empty cells by keyboard, from the cursor's first place, but for the last `spare`. */
export async function typeSolution(page, spare = 0) {
  const givens = await givensOf(page);
  const { solution } = engine.solve(givens);
  const open = [...solution].map((_, index) => index).filter((index) => givens[index] === ".");
  for (let index = 0; index <= open.at(-1 - spare); index++) {
    if (open.includes(index)) await keys(page, solution[index]);
    await keys(page, "ArrowRight", ...(index % 9 === 8 ? ["ArrowDown"] : []));
  }
}

/** A puzzle that lacks only its first two digits, 7 and 3. */
export const NEARLY_DONE = `00${SOLUTION.slice(2)}`;

export async function openFile(page, name, text) {
  if (!(await page.locator("dialog").count())) await menu(page, "Open");
  await press(page, "Paste, file or photo");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Open a file").setInputFiles(file);
}

export async function playIt(page) {
  await press(page, "Play it");
  await page.locator("dialog").waitFor({ state: "detached" });
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Where each of these is, to show that none has moved. */
export const places = (locator) =>
  locator.evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

/** The grid and every control are whole on the screen, uncovered, and large enough for a finger. */
export async function assertFits(page, leastGrid = 300) {
  const faults = await front(page).evaluate(
    (root, least) =>
      [...root.querySelectorAll(".grid, button, a")].flatMap((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const fits =
          left >= 0 &&
          top >= 0 &&
          right <= innerWidth &&
          bottom <= innerHeight &&
          Math.min(width, height) >= (element.matches(".grid") ? least : 43.9) &&
          element.scrollWidth <= element.clientWidth + 1 &&
          element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        return fits || !width ? [] : [`${element.textContent}: ${[left, top, width, height]}`];
      }),
    leastGrid,
  );
  assert.deepEqual(faults, []);
}

export const middles = (locator) =>
  locator.evaluateAll((all) =>
    all
      .map((each) => each.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
  );
