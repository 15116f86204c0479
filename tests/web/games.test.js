/** No game is lost: the list of games, tabs, storage, stored formats and working offline. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { engine, PAGE, ROOT } from "./harness.js";
import {
  assertAccessible,
  cell,
  centre,
  corner,
  downloaded,
  enter,
  follow,
  givensOf,
  keys,
  labels,
  menu,
  NEARLY_DONE,
  newTab,
  openFile,
  passSeconds,
  playIt,
  press,
  PUZZLE,
  restore,
  savedGames,
  says,
  scenario,
  shows,
  typeSolution,
} from "./player.js";
import { serveSite } from "./site.js";

const OTHER = engine.generate({ seed: 3, level: "easy" });
const fixture = (name) => readFileSync(new URL(`tests/fixtures/${name}`, ROOT), "utf8");
const listed = (page, words) => page.locator(".game").filter({ hasText: words });

scenario("a link, Open and New each add a game, and replace none", async (page) => {
  await enter(page, "r2c1", "2");
  await openFile(page, "typed.txt", `${NEARLY_DONE} Untouched`);
  await playIt(page);
  await page.goto(`${PAGE}#p=${OTHER}`);
  await page.getByRole("heading", { name: "Easy" }).waitFor();
  await menu(page, "New");
  await page.getByRole("button", { name: "Medium" }).click();
  await page.getByRole("heading", { name: "Medium" }).waitFor();

  await menu(page, "Games");
  assert.equal(await page.locator(".game").count(), 4);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Delete" }).first().dblclick();
  assert.equal((await savedGames(page)).length, 3);
  await press(page, "Bring it back");
  assert.equal((await savedGames(page)).length, 4);
  await listed(page, "Untouched").click();
  await shows(page, "r1c1", "empty");

  // The first link again goes on with its game.
  await page.goto(`${PAGE}#p=${PUZZLE}`);
  await shows(page, "r2c1", "2");
  await menu(page, "Games");
  await listed(page, "1 of 55 filled").waitFor();
  assert.equal(await page.locator(".game").count(), 4);
});

scenario("two tabs play two games, or one, and undo nothing of each other's", async (page) => {
  await enter(page, "r2c1", "2");
  const same = await newTab(page);
  await enter(same, "r3c1", "9");
  await shows(page, "r3c1", "9");
  await enter(page, "r1c7", "2");
  await shows(same, "r1c7", "2");

  await same.goto(`${PAGE}#p=${NEARLY_DONE}`);
  await shows(same, "r1c3", "given 6");
  await enter(same, "r1c1", "7");
  await enter(page, "r5c8", "7");
  await Promise.all([page.reload(), same.reload()]);
  await shows(same, "r1c1", "7");
  for (const [name, digit] of Object.entries({ r2c1: 2, r3c1: 9, r1c7: 2, r5c8: 7 }))
    await shows(page, name, digit);
  assert.equal(await page.getByRole("alert").count(), 0);

  await Promise.all([menu(page, "Settings"), menu(same, "Settings")]);
  await page.getByLabel("Theme").selectOption("dark");
  await same.locator("[data-theme=dark]").waitFor();
  await same.getByLabel("Grid size").selectOption("small");
  await page.locator("[data-theme=dark][data-size=small]").waitFor();
  await assertAccessible(page);

  // Alone again, and with its storage cleared, a tab still saves.
  await same.evaluate(() => localStorage.clear());
  await same.close();
  await press(page, "Close");
  await enter(page, "r8c3", "7");
  assert.deepEqual(
    (await savedGames(page)).map((game) => game.at),
    [5],
  );
});

scenario(
  "a reload keeps entries, marks, colours, the clock and the moves",
  async (page) => {
    await enter(page, "r1c2", "7");
    await enter(page, "r1c3", ...corner("4"), ...centre("6"), "Alt+Digit6");
    await passSeconds(page, 65);
    await page.reload();
    await shows(page, "r1c3", "empty, candidates 6, corner marks 4, blue");
    await says(page, "1:05");
    for (let moves = 0; moves < 4; moves++) await press(page, "Undo");
    await shows(page, "r1c2", "empty");
    await press(page, "Redo");
    await shows(page, "r1c2", "7, conflict");
  },
  { clock: true },
);

scenario(
  "times are kept by level, and outlast their games",
  async (page) => {
    for (const seconds of [30, 10]) {
      await shows(page, "r1c1", "empty");
      await passSeconds(page, seconds);
      await typeSolution(page);
      await says(page, `You took 0:${seconds}, with no hints.`);
      await press(page, "Play again");
    }
    await menu(page, "Games");
    await press(page, "Solved");
    await press(page, "Delete");
    await press(page, "Times");
    await page.getByRole("row", { name: "Beginner 2 0:10 0:20" }).waitFor();

    page = await restore(page, { "nonet.times": fixture("stored/times-1.json") });
    await menu(page, "Games");
    await press(page, "Times");
    await page.getByRole("row", { name: "Easy 3 4:01 5:00" }).waitFor();
  },
  { hash: `#p=${NEARLY_DONE}`, clock: true },
);

/** Goes through the history, and compares each board with what the first release showed. */
async function assertWhole(page, name) {
  const saved = JSON.parse(fixture(`stored/${name}`));
  for (let moves = 0; moves < saved.at; moves++) await keys(page, "Control+z");
  const expected = [];
  for (const changes of JSON.parse(fixture("app/released-boards.json"))[name]) {
    const shown = (await labels(page)).map((label) => label.replace(/^row ., column ., /, ""));
    assert.deepEqual(shown, Object.assign(expected, changes));
    await keys(page, "Control+y");
  }
  const game = (await savedGames(page)).find(({ givens }) => givens === saved.start.givens);
  const facts = ({ title, seconds, hints, points }) => [
    title,
    seconds,
    hints,
    points.map((point) => point.seconds),
  ];
  assert.deepEqual(facts(game), facts(saved));
}

scenario(
  "released games and settings open whole, from storage and from files",
  async (page) => {
    page = await restore(page, {
      "nonet.game": fixture("stored/game-1-marks.json"),
      "nonet.preferences": fixture("stored/preferences-1.json"),
    });
    await page.locator("[data-theme=dark][data-size=large]").waitFor();
    await assertWhole(page, "game-1-marks.json");
    await cell(page, "r1c4").locator("[data-digit='3'][data-color='1']").waitFor();
    await press(page, "More");
    await page.getByRole("button", { name: "Go to point 1" }).click();
    await shows(page, "r1c2", "empty, candidates 3 6");
    await follow(page, "Analyse");
    await press(page, "Techniques (1 changed)");
    await press(page, "Close");

    await openFile(page, "game.nonet.json", fixture("stored/game-1-sukaku.json"));
    await playIt(page);
    await assertWhole(page, "game-1-sukaku.json");

    await openFile(page, "game.nonet.json", fixture("stored/game-1.json"));
    await playIt(page);
    await shows(page, "r1c3", "empty, candidates 1 5 8, corner marks 2 7, yellow");
    await says(page, "1:35");
    await press(page, "Redo");
    await shows(page, "r1c2", "empty");
  },
  { clock: true },
);

scenario(
  "games of versions 2 and 3 are saved as they were opened",
  async (page) => {
    for (const version of [2, 3]) {
      const sample = fixture(`stored/game-${version}.json`);
      await openFile(page, "game.nonet.json", sample);
      await playIt(page);
      await menu(page, "Share");
      const { name, text } = await downloaded(page, "Save to a file");
      assert.equal(name, "A-stored-game.nonet.json");
      assert.deepEqual(
        { ...JSON.parse(text), played: 0 },
        { ...JSON.parse(sample), version: 3, played: 0 },
      );
      await press(page, "Close");
    }
    assert.equal(await page.locator("main .cell").count(), 36);
    await page.locator("main .art [data-role=killercage]").getByText("9").first().waitFor();
  },
  { clock: true },
);

scenario("what cannot be read is left alone, and full storage loses no game", async (page) => {
  const unreadable = {
    "nonet.game": '{"format":"nonet-game","ver',
    "nonet.game.later": '{"format":"nonet-game","version":4}',
  };
  page = await restore(page, unreadable);
  await press(page, "See the games");
  await says(page, "This saved game is damaged.");
  await says(page, "This game was saved by a newer Nonet.");
  await press(page, "Close");
  await page.goto(`${PAGE}#p=${PUZZLE}`);
  await page.getByRole("heading", { name: "Hard" }).waitFor();

  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1;)
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await enter(page, "r2c1", "2");
  await says(page, "storage is full");
  await keys(page, "n", "Enter");
  await page.getByRole("heading", { name: "Easy" }).waitFor();
  await page.evaluate(() => localStorage.removeItem("filler1"));
  await keys(page, "g");
  await listed(page, "1 of 55 filled").click();
  await page.getByRole("alert").waitFor({ state: "detached" });
  // The browser's history follows a dialog's closing by a moment.
  await page.waitForFunction(() => !history.state?.dialog);
  await page.reload();
  await shows(page, "r2c1", "2");
  for (const [key, text] of Object.entries(unreadable))
    assert.equal(await page.evaluate((name) => localStorage[name], key), text);
});

scenario(
  "new puzzles are symmetric, fuller when easy, and have no empty line",
  async (page) => {
    for (const [level, least] of [
      ["Easy", 34],
      ["Beginner", 38],
      ["Medium", 30],
      ["Expert", 25],
    ]) {
      if (level !== "Easy") {
        await menu(page, "New");
        await page.getByRole("button", { name: level }).click();
      }
      await page.getByRole("heading", { name: level }).waitFor();
      const givens = await givensOf(page);
      const shape = givens.replace(/\d/g, "x");
      assert.equal(engine.grade(givens).level, level.toLowerCase());
      assert.equal(shape, [...shape].reverse().join(""));
      assert.ok(givens.replaceAll(".", "").length >= least, givens);
      assert.ok(
        shape.match(/.{9}/g).every((row) => row.includes("x")),
        givens,
      );
    }
  },
  { hash: "" },
);

let host;
let release = "";
scenario(
  "from a static host it can be installed, works offline and takes a new release",
  async (page, context) => {
    const controlled = () => page.waitForFunction(() => navigator.serviceWorker.controller);
    await enter(page, "r2c1", "2");
    await controlled();
    const browser = await context.newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    release = "next";
    await page.evaluate(async () => {
      const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    host.stop();
    await page.goto(`${host.address}index.html?from=home`);
    await shows(page, "r2c1", "2");
    assert.equal(await page.title(), "next");
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
    await press(page, "Hint");
    await says(page, "Hidden Single");
  },
  {
    async address(t) {
      const edits = {
        "index.html": ["<title>Nonet", "<title>next"],
        "offline.js": ["${FAMILY}", "${FAMILY}next"],
      };
      host = await serveSite((bytes, name) =>
        release && edits[name] ? String(bytes).replace(...edits[name]) : bytes,
      );
      t.after(host.stop);
      return host.address;
    },
  },
);

scenario(
  "the words follow the browser's language, until another is chosen",
  async (page) => {
    await press(page, "Tipp");
    await press(page, "Wo?");
    await says(page, engine.where(PUZZLE, engine.hint(PUZZLE).steps[0], { language: "de" }));
    assert.equal(await page.locator("html").getAttribute("lang"), "de");
    await menu(page, "Einstellungen");
    await page.getByLabel("Sprache").selectOption("zh");
    await press(page, "关闭");
    await page.reload();
    await page.getByRole("heading", { name: "困难" }).waitFor();
  },
  { locale: "de-AT" },
);
