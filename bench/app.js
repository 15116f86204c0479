/**
 * Times the built app in Chromium, from a click until the page shows the result: new puzzles of
 * the medium, hard and expert levels, and every hint along their paths. Run it with `node bench/app.js`.
 */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchBrowser, PAGE } from "../tests/web/harness.js";

const PUZZLES_A_LEVEL = 2;

/** Runs in the page, so that the driver's own delays are left out. */
async function playThrough(level) {
  const button = (name) =>
    [...document.querySelectorAll("button")].find(
      (each) => each.textContent.split(" ")[0] === name,
    );
  const timeClick = (name, isDone) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`nothing came of ${name}`)), 10_000);
      const start = performance.now();
      new MutationObserver((_, observer) => {
        if (!isDone()) return;
        observer.disconnect();
        const elapsed = performance.now() - start;
        setTimeout(() => resolve(elapsed), 30);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      button(name).click();
    });

  await timeClick("New", () => button(level));
  const puzzle = await timeClick(level, () => !button(level));
  const hints = [];
  while (document.querySelector('main [aria-label*="empty"]')) {
    hints.push(await timeClick("Hint", () => button("Where?")));
    while (!button("Hint"))
      await timeClick(document.querySelector(".hint").textContent, () => true);
  }
  return { puzzle, hints };
}

function summarise(times) {
  const sorted = [...times].sort((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms of ${sorted.length}`;
}

console.log(`page: ${Math.round(gzipSync(readFileSync(new URL(PAGE))).length / 1024)} KiB gzipped`);
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(PAGE);
await page.locator("h1").waitFor();
const games = [];
for (const level of ["Medium", "Hard", "Expert"])
  for (let count = 0; count < PUZZLES_A_LEVEL; count++)
    games.push(await page.evaluate(playThrough, level));
console.log(`new puzzle: ${summarise(games.map(({ puzzle }) => puzzle))}`);
console.log(`hint: ${summarise(games.flatMap(({ hints }) => hints))}`);
await browser.close();
