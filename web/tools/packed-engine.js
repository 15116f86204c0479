/** Puts the engine in the page, with nothing twice that need not be. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { PARSERS } from "../../bindings/js/notices.js";

const NAME = "virtual:packed-engine";
const MODULE = fileURLToPath(new URL("../../build/wasm/page.wasm", import.meta.url));
const PACKAGE = fileURLToPath(new URL("../../bindings/js/src/index.ts", import.meta.url));

/** The WebAssembly goes in packed by xz, which sees how alike its three engines are. Gzip cannot. */
export const packedEngine = () => ({
  name: "packed-engine",
  enforce: "pre",
  resolveId: (id) => ({ [NAME]: NAME, nonet: PACKAGE })[id] ?? null,
  load(id) {
    // Vite would otherwise inline the package's own module, in the page and again in the worker.
    if (id.endsWith("/wasm/browser.ts")) return "export const loadWasm = null";
    if (id !== NAME) return null;
    const bytes = execFileSync("xz", ["-6e", "--check=crc32", "--stdout", MODULE], {
      maxBuffer: 1 << 24,
    });
    return `export default "data:application/x-xz;base64,${bytes.toString("base64")}"`;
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
