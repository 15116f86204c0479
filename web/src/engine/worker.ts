/** Runs the engine away from the page. Each message is a call. */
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

const loading = Nonet.load();

self.onmessage = async ({ data: { id, method, values } }: MessageEvent<Request>) => {
  try {
    const engine = (await loading) as unknown as Methods;
    self.postMessage({ id, result: engine[method](...values) } satisfies Reply);
  } catch (error) {
    self.postMessage({ id, error: (error as Error).message } satisfies Reply);
  }
};
