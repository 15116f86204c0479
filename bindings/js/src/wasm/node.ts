import { readFile } from "node:fs/promises";

export const loadWasm = (): Promise<Uint8Array> =>
  readFile(new URL("nonet/nonet.wasm", import.meta.url));
