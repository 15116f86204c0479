/**
 * Times the app on a photo, enlarged to 12 million pixels and given a sensor's grain: from choosing
 * the JPEG until its reading is on the screen. Run it with `node bench/photo.js PHOTO`.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PAGE, ROOT } from "../tests/web/harness.js";
import { browser, summarise, timed, whenShown } from "./stopwatch.js";

const ROUNDS = 7;

/** Runs in the page. */
async function enlarge(base64) {
  const photo = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
  const scale = Math.sqrt(12e6 / (photo.width * photo.height));
  const [width, height] = [photo.width, photo.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.drawImage(photo, 0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height);
  for (let at = 0; at < pixels.data.length; at++)
    if (at % 4 < 3) pixels.data[at] += 16 * Math.random() - 8;
  pen.putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
}

const original = readFileSync(process.argv[2], "base64");
const buffer = Buffer.from(await (await browser.newPage()).evaluate(enlarge, original), "base64");
// The driver would send a buffer through the page's script, and that would be counted.
const file = fileURLToPath(new URL("build/photo.jpg", ROOT));
writeFileSync(file, buffer);
const runs = [];
for (let round = 0; round < ROUNDS; round++) {
  const page = await browser.newPage();
  await page.goto(PAGE);
  await page.locator("main .cell").first().waitFor();
  for (const name of ["Open", "Paste, file or photo"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.evaluate(`addEventListener("input", () => (window.start = performance.now()), true);
    void (window.shown = (${whenShown})("dialog .cell"))`);
  const open = async () => {
    await page.getByLabel("Open a file").setInputFiles(file);
    return page.evaluate("window.shown.then((end) => end - window.start)");
  };
  runs.push(await timed(open));
  await page.close();
}
console.log(`a JPEG of ${(buffer.length / 1e6).toFixed(1)} MB: ${summarise(runs)}`);
await browser.close();
