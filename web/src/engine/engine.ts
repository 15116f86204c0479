/** The engine's methods, answered by workers. */
import type { Nonet, Position } from "nonet";
import { language } from "../language/words";
import { wasm } from "./local";
import type { Reply, Request } from "./worker";
import EngineWorker from "./worker?worker&inline";

export type Engine = {
  [Name in Exclude<keyof Nonet, "version">]: (
    ...values: Parameters<Nonet[Name]>
  ) => Promise<ReturnType<Nonet[Name]>>;
};

/** The calls that answer in words, and which of their arguments holds the options. */
const WORDED: Record<string, number> = { techniques: 0, explain: 1, hint: 1, steps: 1, where: 2 };

/** They answer in the app's language, unless the caller names another. */
function withLanguage(method: string, values: unknown[]): unknown[] {
  if (!(method in WORDED)) return values;
  const at = WORDED[method];
  return Object.assign([...values], { [at]: { language: language(), ...(values[at] as object) } });
}

class Connection {
  private worker?: Worker;
  private started?: Promise<void>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private calls = 0;

  readonly engine = new Proxy({} as Engine, {
    get:
      (_, method: string) =>
      (...values: unknown[]) =>
        new Promise((resolve, reject) => {
          const id = this.calls++;
          this.waiting.set(id, ({ result, error }) =>
            error === undefined ? resolve(result) : reject(new Error(error)),
          );
          const request: Request = { id, method, values: withLanguage(method, values) };
          void this.ready().then(() => this.worker?.postMessage(request));
        }),
  });

  /** The worker starts when it is first wanted, so that the first screen does not wait for it. */
  ready(): Promise<void> {
    return (this.started ??= this.start());
  }

  private async start(): Promise<void> {
    this.worker = new EngineWorker();
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    };
    this.worker.postMessage(await wasm);
  }

  close(): void {
    this.worker?.terminate();
  }
}

/** For calls that are over at once. Nothing long may queue in front of them. */
export const engine = new Connection().engine;

/** Whether it has another size or other rules than classic Sudoku. */
export const isVariant = ({ basis = "givens", definition }: Position): boolean =>
  basis === "givens" && definition !== undefined;

/** A position in the one-line format that holds its kind. */
export function writeLine(position: Position): Promise<string> {
  const classic = position.basis === "pencil-marks" ? "sukaku" : "hodoku";
  return engine.write(position, { format: isVariant(position) ? "fpuzzles-json" : classic });
}

const idle: Connection[] = [];

/** Gives a long job a worker of its own. Aborting ends the worker, and the job never settles. */
export async function runLong<T>(
  job: (engine: Engine) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  const connection = idle.pop() ?? new Connection();
  void connection.ready();
  const stop = (): void => connection.close();
  signal.addEventListener("abort", stop);
  try {
    return await job(connection.engine);
  } finally {
    signal.removeEventListener("abort", stop);
    if (!signal.aborted) idle.push(connection);
  }
}

/** A search is over at once for a classic puzzle, and may take minutes for a variant. */
export const search = <T>(
  position: Position,
  job: (engine: Engine) => Promise<T>,
  signal: AbortSignal,
): Promise<T> => (isVariant(position) ? runLong(job, signal) : job(engine));
