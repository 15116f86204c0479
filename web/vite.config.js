import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { notice, PARSERS } from "../bindings/js/notices.js";

const notices = {
  name: "notices",
  transformIndexHtml: (html) =>
    `${html}<!--\n${["preact", ...PARSERS].map(notice).join("\n")}-->\n`,
};

export default defineConfig({
  plugins: [viteSingleFile(), notices],
  logLevel: "warn",
  build: { outDir: "../build/app", emptyOutDir: true, target: "es2022", modulePreload: false },
});
