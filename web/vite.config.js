import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [viteSingleFile()],
  logLevel: "warn",
  build: { outDir: "../build/app", emptyOutDir: true, target: "es2022", modulePreload: false },
});
