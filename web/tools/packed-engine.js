/** Puts the WebAssembly in the page once, and gzipped: Base64 hides most of its repeats from gzip. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const NAME = "virtual:packed-engine";
const DIST = new URL("../../bindings/js/dist/", import.meta.url);

export const packedEngine = () => ({
  name: "packed-engine",
  enforce: "pre",
  resolveId: (id) => (id === NAME ? NAME : null),
  load(id) {
    if (id !== NAME) return null;
    const bytes = gzipSync(readFileSync(new URL("nonet/nonet.wasm", DIST)), { level: 9 });
    return `export default "data:application/gzip;base64,${bytes.toString("base64")}"`;
  },
  // Vite would otherwise inline the package's own copy, in the page and again in the worker.
  transform: (code, id) =>
    id.endsWith("dist/browser.js")
      ? code.replace('"nonet/nonet.wasm", import.meta.url', '"data:,"')
      : null,
});
