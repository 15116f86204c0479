/** The engine on the page's own thread, for what a board must know before it can be shown. */
import { Nonet } from "nonet";
import packed from "virtual:packed-engine";

async function unpack(): Promise<ArrayBuffer> {
  const { body } = await fetch(packed);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The page holds one copy, which each worker is sent. */
export const wasm = unpack();

/** Only for calls that never search. It is there before anything is rendered. */
export let local: Nonet;

export async function loadLocal(): Promise<void> {
  local = await Nonet.load(await wasm);
}
