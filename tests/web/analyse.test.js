/** The analysis screen. */
import assert from "node:assert/strict";
import { engine, PAGE } from "./harness.js";
import {
  assertAccessible,
  button,
  enter,
  follow,
  front,
  keys,
  NEARLY_DONE,
  PHONES,
  places,
  press,
  PUZZLE,
  restore,
  says,
  scenario,
  shows,
} from "./player.js";

const stepCard = (page) => page.getByRole("region", { name: "The step" });
const tells = (page, { text }) => stepCard(page).getByText(text).waitFor();
const listed = (page) => page.getByRole("list", { name: "Steps" }).getByRole("button");
const example = (id) => engine.techniques().find((each) => each.id === id).example;
const linkTo = (line) => `#p=${encodeURIComponent(line)}`;

scenario("the short path comes first, with the grade, and the place is kept", async (page) => {
  const { steps } = engine.explain(PUZZLE, { short: true });
  const heading = (number) =>
    page.getByRole("heading", { name: `Step ${number} of ${steps.length}` }).waitFor();
  await follow(page, "Analyse");
  await tells(page, steps[0]);
  await says(page, `Score ${engine.grade(PUZZLE).score}`);
  assert.ok(await button(page, "Play from here").isDisabled());
  await keys(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await tells(page, steps[2]);

  await follow(page, "Play");
  await follow(page, "Analyse");
  await heading(3);
  await follow(page, steps[2].title);
  await page.goBack();
  await heading(3);
  await page.reload();
  await heading(3);

  await says(page, "What this path uses");
  await page.getByText("What this path uses").click();
  const counts = await page.locator("tbody td:last-child").allInnerTexts();
  const used = engine
    .techniques()
    .map(({ id }) => steps.filter(({ technique }) => technique === id).length);
  assert.deepEqual(counts.map(Number), used.filter(Boolean));

  await page.getByText("Views and notation").click();
  const notation = page.getByLabel("Notation", { exact: true });
  await notation.locator("option[value=nice-loop]:disabled").waitFor({ state: "attached" });
  await press(page, "Truths and links");
  await says(page, /1 truth .* rank/);
  assert.ok(await notation.isDisabled());
  await assertAccessible(page);
  await press(page, "Play from here");
  const [placed] = steps[1].place;
  await shows(page, placed, placed[0]);
});

scenario(
  "a game with a slip, or a solved one, is analysed from its givens",
  async (page) => {
    const [first] = engine.explain(NEARLY_DONE, { short: true }).steps;
    await enter(page, "r1c1", "3");
    await follow(page, "Analyse");
    await says(page, "Your board has a slip");
    await tells(page, first);
    await follow(page, "Play");
    await enter(page, "r1c1", "7", "ArrowRight", "3");
    await follow(page, "Analyse");
    await tells(page, first);
  },
  { hash: `#p=${NEARLY_DONE}` },
);

scenario("a search that is cancelled can be tried again", async (page) => {
  await page.getByRole("heading", { name: "Hard" }).waitFor();
  // The first search is never delivered, so it runs until it is cancelled.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.method === "explain") Worker.prototype.postMessage = postMessage;
      else postMessage.call(this, request);
    };
  });
  await follow(page, "Analyse");
  await press(page, "Cancel");
  await press(page, "Try again");
  await stepCard(page).waitFor();
});

scenario(
  "on a phone a long step is whole, and the list stays under the finger",
  async (page) => {
    await follow(page, "Analyse");
    const { steps } = engine.explain(PUZZLE, { short: true });
    const longest = steps.reduce((a, b) => (b.text.length > a.text.length ? b : a));
    const row = listed(page).nth(steps.indexOf(longest));
    await row.scrollIntoViewIfNeeded();
    const { y } = await row.boundingBox();
    await row.tap();
    await tells(page, longest);
    await page.waitForFunction(
      ([element, top]) => Math.abs(element.getBoundingClientRect().y - top) < 1.5,
      [await row.elementHandle(), y],
    );
    for (const viewport of [PHONES[0].viewport, { width: 1280, height: 720 }]) {
      await page.setViewportSize(viewport);
      assert.ok(await stepCard(page).evaluate((card) => card.scrollHeight <= card.clientHeight));
    }
  },
  PHONES[0],
);

scenario("every step includes a ticked whip, and sorts by size or progress", async (page) => {
  const only = ["singles", "whip"];
  const switched = engine
    .techniques()
    .filter(
      ({ id, family, byDefault }) => byDefault && !only.includes(id) && !only.includes(family),
    )
    .map(({ id }) => id);
  page = await restore(page, { "nonet.preferences": JSON.stringify({ switched }) });
  await page.goto(PAGE + linkTo(example("whip")));
  await page.getByRole("button", { name: "Auto", pressed: true }).waitFor();
  await follow(page, "Analyse");
  await press(page, "Every step");
  for (const sort of ["size", "progress"]) {
    const { steps } = engine.steps(example("whip"), { only, sort });
    assert.ok(steps.some(({ technique }) => technique === "whip"));
    await page.getByLabel("Order").selectOption(sort);
    await tells(page, steps[0]);
    await listed(page)
      .nth(steps.length - 1)
      .click();
    await tells(page, steps.at(-1));
  }
  assert.ok(await button(page, "Play from here").isDisabled());
});

scenario("techniques are switched by family and found by name, and hold still", async (page) => {
  await follow(page, "Analyse");
  await press(page, "Techniques");
  await assertAccessible(page);
  const switches = front(page).getByRole("checkbox");
  assert.equal(
    await switches.count(),
    new Set(engine.techniques().map(({ family }) => family)).size,
  );
  const before = await places(switches);
  await page.getByRole("checkbox", { name: "Fish", exact: true }).click();
  assert.deepEqual(await places(switches), before);
  await page.getByRole("checkbox", { name: "Almost locked sets", exact: true }).click();
  await page.getByRole("searchbox").fill("x wing");
  assert.equal(
    await page.getByRole("checkbox", { name: "X-Wing", exact: true }).isChecked(),
    false,
  );
  await page.getByRole("searchbox").fill("zzz");
  await says(page, "No technique has that name.");
  await press(page, "Close");

  // Forcing chains must then keep out of almost locked sets too.
  const throughSets = ({ witness }) =>
    witness.some(({ role, cells }) => role === "strong" && cells);
  const forcing = (options) =>
    engine
      .steps(example("forcing-chain"), options)
      .steps.filter(({ technique }) => technique === "forcing-chain");
  const kept = forcing({ only: "forcing-chain", without: "als" });
  assert.ok(forcing({ only: "forcing-chain" }).some(throughSets) && !kept.some(throughSets));
  await page.goto(PAGE + linkTo(example("forcing-chain")));
  await page.getByRole("button", { name: "Auto", pressed: true }).waitFor();
  await follow(page, "Analyse");
  await press(page, "Every step");
  await page.getByLabel("Technique", { exact: true }).selectOption("forcing-chain");
  const shown = await listed(page).count();
  assert.equal(shown, kept.length);
  await page.getByRole("button", { name: /^Search for Whip.* too$/ }).waitFor();
  await listed(page).last().click();
  await tells(page, kept.at(-1));
});
