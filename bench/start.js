/**
 * Times how soon a classic game is on the screen, at a first visit and on a return. Run it with
 * `node bench/start.js PAGE...`; the pages take turns.
 */
import { pathToFileURL } from "node:url";
import { browser, summarise, timed, whenShown } from "./stopwatch.js";

const ROUNDS = 15;

const pages = process.argv.slice(2).map((path) => ({ path, first: [], again: [] }));
for (let round = 0; round < ROUNDS; round++)
  for (const { path, first, again } of pages) {
    const context = await browser.newContext();
    await context.addInitScript(`window.shown = (${whenShown})("main .cell.given")`);
    for (const runs of [first, again]) {
      const tab = await context.newPage();
      const visit = async () => {
        await tab.goto(pathToFileURL(path).href);
        return tab.evaluate("window.shown");
      };
      runs.push(await timed(visit));
      await tab.close();
    }
    await context.close();
  }
for (const { path, first, again } of pages)
  console.log(`${path}\n  first visit: ${summarise(first)}\n  return: ${summarise(again)}`);
await browser.close();
