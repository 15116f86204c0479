/** Opening a picture in the app, and mending its reading. */
import assert from "node:assert/strict";
import { slanted } from "./photos.js";
import {
  assertAccessible,
  button,
  cell,
  enter,
  givensOf,
  keys,
  labels,
  menu,
  PHONES,
  playIt,
  press,
  PUZZLE,
  says,
  scenario,
  shows,
} from "./player.js";

const SLANTED = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4";

async function choose(page, label, buffer, name = "page.jpg") {
  if (!(await page.locator("dialog").count())) await menu(page, "Open");
  await press(page, "Paste, file or photo");
  await page.getByLabel(label).setInputFiles({ name, mimeType: "image/jpeg", buffer });
}

/** As a paste or a drop hands a file to the element. */
const deliver = (element, type, bytes) =>
  element.evaluate(
    (target, given) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(given.bytes)], "image", { type: "image/webp" }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const Kind = given.type === "paste" ? ClipboardEvent : DragEvent;
      target.dispatchEvent(new Kind(given.type, options));
    },
    { type, bytes: [...bytes] },
  );

const reviewed = (page) => page.getByLabel("The grid in the picture").waitFor();

scenario(
  "a photo from the camera is shown beside its reading, mended and played",
  async (page) => {
    await choose(page, "Take a photo", slanted("jpg"));
    await reviewed(page);
    assert.equal(await givensOf(page), SLANTED);
    await assertAccessible(page);

    await enter(page, "r1c2", "3");
    await says(page, "These givens have no solution");
    assert.ok(await button(page, "Play it").isDisabled());
    await press(page, "Entry");
    await keys(page, "4", "Escape");
    await menu(page, "Open");
    await reviewed(page);
    await shows(page, "r1c2", "4");
    await playIt(page);
    assert.equal(await givensOf(page), SLANTED);
    await shows(page, "r1c2", "4");
  },
  PHONES[0],
);

scenario("a picture is pasted on the game, or dropped on Open", async (page) => {
  await cell(page, 0).waitFor();
  await deliver(page.locator("body"), "paste", slanted("webp"));
  await reviewed(page);
  await press(page, "Back");
  await page.getByLabel("Open a file").waitFor({ state: "attached" });
  await deliver(page.locator("dialog"), "drop", slanted("webp"));
  await reviewed(page);
  assert.equal(await givensOf(page), SLANTED);
});

scenario("the app reads a screenshot of itself, and flags a clash in it", async (page) => {
  await enter(page, "r1c2", "7");
  await choose(page, "Open a file", await page.screenshot());
  await reviewed(page);
  assert.equal(await givensOf(page), PUZZLE);
  assert.match((await labels(page))[1], /column 2, 7/);
  await says(page, /Check the \d+ yellow cell/);
  while (await button(page, "This one is right").count()) await press(page, "This one is right");
  await says(page, "No cell is in doubt.");
});

/** Runs in the page: a PNG in base64 of the givens, with every mark but those from 6 in r1c2. */
function drawWithMarks(givens) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 660, height: 660 });
  const pen = Object.assign(canvas.getContext("2d"), {
    textAlign: "center",
    textBaseline: "middle",
  });
  [...givens].forEach((given, index) => {
    const [x, y] = [index % 9, Math.floor(index / 9)].map((place) => 6 + 72 * place);
    pen.strokeRect(x, y, 72, 72);
    pen.font = given === "." ? "14px sans-serif" : "46px sans-serif";
    if (given !== ".") pen.fillText(given, x + 36, y + 39);
    else
      for (let mark = 0; mark < (index === 1 ? 5 : 9); mark++)
        pen.fillText(mark + 1, x + 14 + 22 * (mark % 3), y + 15 + 22 * Math.floor(mark / 3));
  });
  return canvas.toDataURL().split(",")[1];
}

scenario("where a picture has marks, typing in an empty cell mends its marks", async (page) => {
  await choose(
    page,
    "Open a file",
    Buffer.from(await page.evaluate(drawWithMarks, PUZZLE), "base64"),
  );
  await reviewed(page);
  await enter(page, "r1c2", "6");
  await shows(page, "r1c2", "empty, candidates 3 4 6");
});

scenario("a picture with no grid, or a damaged one, is refused with its cause", async (page) => {
  await choose(page, "Open a file", await page.locator("header").first().screenshot());
  await says(page, "No puzzle was found in this picture.");
  await press(page, "Back");
  await choose(page, "Open a file", slanted("jpg").subarray(0, 40));
  await says(page, "This browser cannot open the picture.");
});
