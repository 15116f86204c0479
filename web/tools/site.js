/** Makes build/site: the page again, with what lets a browser install it and keep it offline. */
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const SOURCE = new URL("../site/", import.meta.url);
const BUILD = new URL("../../build/", import.meta.url);

const INSTALLING = `
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <script>
      navigator.serviceWorker?.register("offline.js");
      // Once it is installed, the browser is asked not to clear the games when it is short of room.
      if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
    </script>`;

export const site = {
  name: "site",
  closeBundle() {
    const folder = new URL("site/", BUILD);
    rmSync(folder, { recursive: true, force: true });
    cpSync(SOURCE, folder, { recursive: true });
    const page = readFileSync(new URL("app/index.html", BUILD), "utf8")
      .replace("img-src", "manifest-src 'self'; img-src 'self'")
      .replace("worker-src", "worker-src 'self'")
      .replace("</title>", `</title>${INSTALLING}`);
    writeFileSync(new URL("index.html", folder), page);

    // A browser looks for a new release by comparing the worker, so that must change with any file.
    const hash = createHash("sha256");
    for (const name of readdirSync(folder).sort()) hash.update(readFileSync(new URL(name, folder)));
    const worker = new URL("offline.js", folder);
    const release = hash.digest("hex").slice(0, 16);
    writeFileSync(worker, readFileSync(worker, "utf8").replace("{release}", release));
  },
};
