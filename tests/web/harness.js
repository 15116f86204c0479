/** The built engine, command and page, as the tests reach them. */
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Nonet } from "nonet";
import { chromium } from "playwright-core";

export const ROOT = new URL("../../", import.meta.url);
export const PAGE = new URL("build/nonet.html", ROOT).href;
export const engine = await Nonet.load();

export function native(args, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 1 << 28 };
  return spawnSync(fileURLToPath(new URL("build/nonet", ROOT)), args, options).stdout;
}

export const lines = (text) => text.trimEnd().split("\n");
export const nativeJson = (args, input) =>
  lines(native([...args, "--json"], input)).map(JSON.parse);

/** The headless shell draws no windows, so it is quicker where it is installed. */
export function launchBrowser() {
  const found = execFileSync(
    "sh",
    ["-c", "command -v chromium-headless-shell || command -v chromium"],
    { encoding: "utf8" },
  );
  return chromium.launch({ executablePath: found.trim(), args: ["--disable-gpu"] });
}
