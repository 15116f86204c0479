/** Runs the engine away from the page. The first message is its bytes, and each other a call. */
import { Nonet } from "nonet";

export interface Request {
  id: number;
  method: string;
  values: unknown[];
}

export interface Reply {
  id: number;
  result?: unknown;
  error?: string;
}

type Methods = Record<string, (...values: unknown[]) => unknown>;

let loading: Promise<Nonet>;

self.onmessage = async ({ data }: MessageEvent<Request | ArrayBuffer>) => {
  if (data instanceof ArrayBuffer) return void (loading = Nonet.load(data));
  const { id, method, values } = data;
  try {
    const engine = (await loading) as unknown as Methods;
    self.postMessage({ id, result: engine[method](...values) } satisfies Reply);
  } catch (error) {
    self.postMessage({ id, error: (error as Error).message } satisfies Reply);
  }
};
