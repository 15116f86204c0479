import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { notice, PARSERS } from "../bindings/js/notices.js";
import { readEntries } from "./tools/messages.js";
import { packedEngine, withoutParsers } from "./tools/packed-engine.js";
import { site } from "./tools/site.js";

const notices = {
  name: "notices",
  transformIndexHtml: (html) =>
    `${html}<!--\n${["preact", "xz-decompress", ...PARSERS].map(notice).join("\n")}-->\n`,
};

const catalogues = {
  name: "catalogues",
  load(path) {
    if (!path.endsWith(".po")) return null;
    const done = readEntries(path).filter(({ msgstr }) => msgstr.every(Boolean));
    const catalogue = Object.fromEntries(done.map(({ msgid, msgstr }) => [msgid, msgstr]));
    return `export default ${JSON.stringify(catalogue)}`;
  },
};

export default defineConfig({
  plugins: [catalogues, packedEngine(), withoutParsers, viteSingleFile(), notices, site],
  worker: { plugins: () => [packedEngine()] },
  logLevel: "warn",
  build: { outDir: "../build/app", emptyOutDir: true, target: "es2022", modulePreload: false },
});
