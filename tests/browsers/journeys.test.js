/** The main journeys in Firefox and WebKit. With NONET_SHOTS, each leaves a screenshot there. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { engine, PAGE, ROOT } from "../web/harness.js";
import { serveSite } from "../web/site.js";
import { DRIVERS, until } from "./drivers.js";

const PUZZLE = engine.generate({ seed: 3, level: "easy", clues: "36-40" });
const TYPED = engine.generate({ seed: 4, level: "hard" });
const KILLER = engine.generate({ seed: 5, size: 6, rules: "killer", level: "easy" });
const { solution } = engine.solve(PUZZLE);
const OPEN = [...PUZZLE].flatMap((char, cell) => (char === "." ? [cell] : []));

/** WebDriver's codes. */
const KEYS = {
  Backspace: "\uE003",
  Enter: "\uE007",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  Right: "\uE014",
  Down: "\uE015",
};

/** Runs in the page: the middle of the visible thing in front that has this selector and label. */
function locate(selector, label) {
  const front = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const found = [...(front?.querySelectorAll(selector) ?? [])].find(
    (each) =>
      each.offsetWidth &&
      !each.disabled &&
      new RegExp(label).test(each.getAttribute("aria-label") ?? each.textContent),
  );
  found?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
  return found && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

function playerWith(send) {
  const run = (action, ...args) =>
    send("run", { script: `return (${action})(...arguments)`, args });
  const find = (selector, label = "") =>
    until(() => run(locate, selector, label), `${selector} ${label}`);
  const click = async (selector, label) => {
    const actions = [
      { type: "pointerMove", ...(await find(selector, label)) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await send("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  const strokes = (chord) => {
    const values = chord.split("+").map((name) => KEYS[name] ?? name);
    return [
      ...values.map((value) => ({ type: "keyDown", value })),
      ...values.reverse().map((value) => ({ type: "keyUp", value })),
    ];
  };
  return {
    run,
    find,
    click,
    press: (name) => click("button, a", `^${name}$`),
    shows: (cell, words) => find(`[data-cell="${cell}"]`, `column ., ${words}$`),
    keys: (...chords) =>
      send("act", { actions: [{ type: "key", id: "keys", actions: chords.flatMap(strokes) }] }),
    go: (url) => send("go", { url }),
    reload: () => send("reload"),
    back: () => send("back"),
    resize: (width, height) => send("resize", { width, height }),
  };
}

const JOURNEYS = {
  async "keys work at once, and a reload keeps the game"({ go, shows, keys, reload, click }, site) {
    await go(`${site.address}#p=${PUZZLE}`);
    await shows(OPEN[0], "empty");
    await keys(...Array(OPEN[0]).fill("Right"), "Shift+4", "x", "5", "z");
    await shows(OPEN[0], "empty, candidates 5, corner marks 4");
    await reload();
    await click(`[data-cell="${OPEN[1]}"]`);
    await click(".keypad button", `^${solution[OPEN[1]]},`);
    await shows(OPEN[1], solution[OPEN[1]]);
    await keys("Control+z");
    await shows(OPEN[1], "empty");
    await shows(OPEN[0], "empty, candidates 5, corner marks 4");
  },

  async "a hint is drawn and applied"({ press, find, keys, run }) {
    await press("Hint");
    await find("button", "Where");
    await keys("h");
    await find(".cell.look");
    await keys("h");
    await find(".board img");
    await until(() => run(() => document.querySelector(".board img").naturalWidth), "the picture");
    await keys("h");
    await find(".cell", "column ., \\d$");
    await keys("Control+z");
  },

  async "a puzzle is typed in, and Back closes a dialog"({ press, keys, find, shows, back }) {
    await press("Open");
    await find(".grid", "Type the givens");
    await keys("5", "Backspace", ...TYPED.replaceAll(".", " "));
    await find("p", "^Unique");
    await back();
    await find(".grid", "^Puzzle");
    await keys("o");
    await find("p", "^Unique");
    await keys("Enter");
    await find("h1", "Hard");
    await shows(TYPED.search(/\d/), `given ${/\d/.exec(TYPED)}`);
  },

  async "the path is stepped through"({ press, find, keys, reload }) {
    await press("Analyse");
    await find("h1", "Step 1 of");
    await keys("Right");
    await find("h1", "Step 2 of");
    await reload();
    await find("h1", "Step 2 of");
    await find(".picture img");
  },

  async "the first game is taken up and finished"({ press, click, keys, find, shows }) {
    await press("Games");
    await click(".game", "Easy");
    await shows(OPEN[0], "empty, candidates 5, corner marks 4");
    for (const [cell, char] of [...PUZZLE].entries())
      await keys(
        ...(char === "." ? [solution[cell]] : []),
        "Right",
        ...(cell % 9 === 8 ? ["Down"] : []),
      );
    await find("p", "with 1 hint");
  },

  async "a released game opens, and goes whole through a link"(
    { run, go, press, click, shows, find },
    site,
  ) {
    const sample = readFileSync(new URL("tests/fixtures/stored/game-1.json", ROOT), "utf8");
    await run((text) => localStorage.setItem("nonet.game", text), sample);
    await press("Games");
    await click(".game", "A stored game");
    await press("Share");
    await press("The game as it stands");
    const link = await until(
      () => run(() => /#g=.*/.exec(document.querySelector("textarea").value)?.[0]),
      "the link",
    );
    await go(PAGE + link);
    await shows(2, "empty, candidates 1 5 8, corner marks 2 7, yellow");
    await go(site.address);
    await find("h1", "A stored game");
  },

  async "a killer is drawn, marked and hinted, and goes to the editor"(
    { go, run, click, press, find, keys },
    site,
  ) {
    await go(`${site.address}#p=${encodeURIComponent(KILLER)}`);
    await find("p", "^Cage \\d+: \\d");
    const gaps = await run(() => {
      const drawn = document.querySelector("main rect[data-role=grid]").getBoundingClientRect();
      const cells = document.querySelector("main .grid").getBoundingClientRect();
      return ["left", "top", "right", "bottom"].map((side) => Math.abs(drawn[side] - cells[side]));
    });
    assert.ok(Math.max(...gaps) < 8, `the lines lie ${gaps} px from the cells`);
    await click('[data-cell="7"]');
    await keys("Shift+4");
    await find('[data-cell="7"]', "corner marks 4, region 1, Killer");
    await press("Hint");
    await find("button", "Where");
    await press("Set");
    await press("More");
    await press("Copy the puzzle in play");
    await find("p", "^1 solution · Easy");
    await press("Play");
  },

  async "a new puzzle is made offline, and fits a small window"(
    { run, go, find, keys, resize },
    site,
  ) {
    await until(() => run(() => Boolean(navigator.serviceWorker.controller)), "the service worker");
    site.stop();
    await go(`${site.address}index.html`);
    await find(".grid");
    await keys("n");
    await find("button", "^Easy");
    await keys("Enter");
    await find("h1", "^Easy");
    await resize(500, 760);
    await find(".menu-button");
    const outside = await run(
      () =>
        [...document.querySelectorAll("main .grid, .controls button")].filter((each) => {
          const { right, bottom, width } = each.getBoundingClientRect();
          return right > innerWidth || bottom > innerHeight || width < 44;
        }).length,
    );
    assert.equal(outside, 0);
  },
};

for (const [browser, launch] of Object.entries(DRIVERS))
  test(browser, async (t) => {
    const site = await serveSite();
    t.after(site.stop);
    const send = await launch((stop) => t.after(stop));
    const player = playerWith(send);
    await player.resize(1280, 900);
    for (const [index, [name, journey]] of Object.entries(JOURNEYS).entries()) {
      await t.test(name, () => journey(player, site));
      const folder = process.env.NONET_SHOTS;
      if (folder)
        writeFileSync(`${folder}/${browser}-${index}.png`, await send("screenshot"), "base64");
    }
  });
