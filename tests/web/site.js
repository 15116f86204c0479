import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { ROOT } from "./harness.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

/** A static host with build/site in a folder of it. `edit` may change what a file holds. */
export async function serveSite(edit = (bytes) => bytes) {
  const server = createServer(async ({ url }, response) => {
    const name = /^\/sudoku\/([\w.-]*)(\?|$)/.exec(url)?.[1].replace(/^$/, "index.html");
    const bytes = await readFile(new URL(`build/site/${name}`, ROOT)).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(`${name}`)] ?? "image/png",
    });
    response.end(bytes && edit(bytes, name));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/sudoku/`, stop };
}
