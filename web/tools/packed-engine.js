/** Puts the engine in the page, with nothing twice that need not be. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { PARSERS } from "../../bindings/js/notices.js";

const NAME = "virtual:packed-engine";
const MODULE = new URL("../../build/wasm/page.wasm", import.meta.url);
const PACKAGE = fileURLToPath(new URL("../../bindings/js/src/index.ts", import.meta.url));

/** The WebAssembly goes in gzipped, since Base64 hides most of its repeats from gzip. */
export const packedEngine = () => ({
  name: "packed-engine",
  enforce: "pre",
  resolveId: (id) => ({ [NAME]: NAME, nonet: PACKAGE })[id] ?? null,
  load(id) {
    // Vite would otherwise inline the package's own module, in the page and again in the worker.
    if (id.endsWith("/wasm/browser.ts")) return "export const loadWasm = null";
    if (id !== NAME) return null;
    const bytes = gzipSync(readFileSync(MODULE), { level: 9, memLevel: 6 });
    return `export default "data:application/gzip;base64,${bytes.toString("base64")}"`;
  },
});

/** Files are opened in the worker, so the page's own copy of the package needs no parsers. */
export const withoutParsers = {
  name: "without-parsers",
  enforce: "pre",
  resolveId: (id) => (PARSERS.includes(id) ? "virtual:no-parser" : null),
  load: (id) =>
    id === "virtual:no-parser" ? "export let Inflate, SaxesParser; export default null" : null,
};
