/**
 * Prints what a page puts in its <output>, for the tests of the installed package. The argument is
 * an address, or a folder for Vite's development server.
 */
import { createServer } from "vite";
import { launchBrowser } from "./harness.js";

const [target] = process.argv.slice(2);
const server = target.startsWith("http://")
  ? undefined
  : await createServer({ root: target, logLevel: "error", server: { host: "127.0.0.1" } });
await server?.listen();
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(server?.resolvedUrls.local[0] ?? target);
  console.log(await page.locator("output:not(:empty)").textContent());
} finally {
  await browser.close();
  await server?.close();
}
