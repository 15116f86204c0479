/** Asking the engine from a component. */
import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/words";
import { type Engine, runLong } from "./engine";

/** It keeps the last answer until the next one comes. The signal says that one is not wanted. */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[],
): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void Promise.resolve(ask(signal)).then((value) => signal.aborted || setAnswer(() => value));
    return () => controller.abort();
  }, inputs);
  return answer;
}

export interface Job<T> {
  value?: T;
  error?: string;
  running: boolean;
  start(work: (engine: Engine) => Promise<T>, done?: (value: T) => void): void;
  cancel(): void;
  /** Starts the last work again. */
  retry(): void;
  clear(): void;
}

/** Long work. Starting again, or leaving the screen, stops what was running. */
export function useJob<T>(): Job<T> {
  const [state, setState] = useState<Pick<Job<T>, "value" | "error" | "running">>({
    running: false,
  });
  const controller = useRef<AbortController>();
  useEffect(() => () => controller.current?.abort(), []);
  const stop = (error?: string): void => {
    controller.current?.abort();
    setState({ running: false, error });
  };
  const retry = useRef<() => void>();
  const start: Job<T>["start"] = (work, done) => {
    retry.current = () => start(work, done);
    controller.current?.abort();
    const { signal } = (controller.current = new AbortController());
    setState({ running: true });
    runLong(work, signal).then(
      (value) => {
        if (signal.aborted) return;
        setState({ running: false, value });
        done?.(value);
      },
      (error: Error) => signal.aborted || setState({ running: false, error: error.message }),
    );
  };
  return {
    ...state,
    start,
    cancel: () => stop(t("Cancelled.")),
    retry: () => retry.current?.(),
    clear: () => stop(),
  };
}

/** Shows that a job is running, with a way to stop it; or why it ended, with a way to retry. */
export function JobStatus<T>({ job, label }: { job: Job<T>; label: string }): ComponentChild {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setSeconds(0);
    const timer = job.running
      ? setInterval(() => setSeconds((count) => count + 1), 1000)
      : undefined;
    return () => clearInterval(timer);
  }, [job.running]);

  if (!job.running)
    return (
      job.error && (
        <div class="stopped">
          <span role="alert">{job.error}</span>
          <button onClick={job.retry}>{t("Try again")}</button>
        </div>
      )
    );
  return (
    <div class="working">
      <span role="status">{label}…</span>
      <progress aria-label={label} />
      {seconds > 1 && <span class="quiet">{seconds} s</span>}
      <button onClick={job.cancel}>{t("Cancel")}</button>
    </div>
  );
}
