import { NonetError } from "../errors.js";

export async function loadWasm(): Promise<Uint8Array> {
  // This is both the file's path from the bundle and its name as an export of the package. Vite's
  // development server moves the bundle away from the file, and then finds it by that name.
  const response = await fetch(new URL("nonet/nonet.wasm", import.meta.url));
  if (!response.ok) throw new NonetError(`${response.url} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
