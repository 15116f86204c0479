/** The engine on the page's own thread, for what a board must know before it can be shown. */
import { Nonet } from "nonet";
import packed from "virtual:packed-engine";
import { XzReadableStream } from "xz-decompress";

/** Fetching the URL would be shorter, but takes several times as long as this loop. */
function unpack(): Promise<ArrayBuffer> {
  const text = atob(packed.slice(packed.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const source = new ReadableStream<Uint8Array>({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return new Response(new XzReadableStream(source)).arrayBuffer();
}

/** The page holds one copy, which each worker is sent. */
export const wasm = unpack();

/** Only for calls that are over at once. It is there before anything is rendered. */
export let local: Nonet;

export async function loadLocal(): Promise<void> {
  local = await Nonet.load(await wasm);
}
