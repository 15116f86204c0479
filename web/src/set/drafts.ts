/** The draft and its earlier states, in the browser's storage. docs/app.md describes the format. */
import { useMemo, useState } from "preact/hooks";
import { useListener } from "../shell/useListener";
import { readObject, readStored, tryToStore } from "../storage/storage";
import { blankDraft, type Draft, readDraft, type Reading } from "./draft";

const KEY = "nonet.draft";
const VERSION = 1;
const MOST_UNDONE = 60;

interface Drafts {
  history: Draft[];
  at: number;
}

/** What is damaged or from a newer release is left alone, and the next key along is used. */
function load(key = KEY): Drafts & { key: string; reading: Reading } {
  const blank = { version: VERSION, history: [blankDraft(9)], at: 0 };
  const { version, history, at } =
    readStored(key) === null ? blank : (readObject(key) as typeof blank);
  try {
    if (version === VERSION) return { key, history, at, reading: readDraft(history[at]) };
  } catch (error) {
    if (history === blank.history) throw error;
  }
  return load(`${key}+`);
}

const store = (key: string, { history, at }: Drafts): void =>
  void tryToStore(key, JSON.stringify({ version: VERSION, history, at }));

/** It can be undone. To `amend` is to join the last edit, as a sum's second figure does. */
export function pushDraft(draft: Draft, { amend = false } = {}, stored = load()): void {
  const { key, history, at } = stored;
  if (JSON.stringify(draft) === JSON.stringify(history[at])) return;
  const kept = [...history.slice(0, amend ? at : at + 1).slice(-MOST_UNDONE), draft];
  store(key, { history: kept, at: kept.length - 1 });
}

export interface Drafting extends Reading {
  draft: Draft;
  canUndo: boolean;
  canRedo: boolean;
  /** It throws, and changes nothing, if the engine refuses the draft. */
  push(draft: Draft, options?: { amend?: boolean }): void;
  travel(edits: number): void;
}

/** All tabs share the one draft. */
export function useDrafts(): Drafting {
  const [, setChanges] = useState(0);
  const refresh = (): void => setChanges((count) => count + 1);
  useListener(window, "storage", refresh);
  const key = useMemo(() => load().key, []);
  const stored = useMemo(load, [readStored(key)]);
  const { history, at, reading } = stored;
  return {
    ...reading,
    draft: history[at],
    canUndo: at > 0,
    canRedo: at < history.length - 1,
    push(draft, options) {
      readDraft(draft);
      pushDraft(draft, options, stored);
      refresh();
    },
    travel(edits) {
      if (history[at + edits]) store(key, { history, at: at + edits });
      refresh();
    },
  };
}
