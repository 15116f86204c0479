/** How far a learner has got, as it is stored. docs/learn.md describes the format. */

export const PROGRESS_KEY = "nonet.course";
const VERSION = 1;

/** Practice grows harder in this order. */
export const STAGES = ["clear", "crowded", "puzzle"] as const;
export type Stage = (typeof STAGES)[number];

type Counts = Record<string, number>;

export interface Progress {
  version: typeof VERSION;
  /** Lessons that have been read to the end. */
  read: string[];
  /** At each stage, how often each technique was found without being shown. */
  found: Record<Stage, Counts>;
  /** The hints that each technique has cost in games, less one for each find since. */
  hints: Counts;
}

export const NO_PROGRESS: Progress = {
  version: VERSION,
  read: [],
  found: { clear: {}, crowded: {}, puzzle: {} },
  hints: {},
};

const isCounts = (value: unknown): boolean =>
  value?.constructor === Object && Object.values(value).every(Number.isInteger);

/** Nothing for text that is damaged, or that a later release wrote. */
export function unpackProgress(text: string): Progress | undefined {
  try {
    const progress = JSON.parse(text) as Progress;
    const sound =
      progress.version === VERSION &&
      progress.read.every((id) => typeof id === "string") &&
      [progress.hints, ...STAGES.map((stage) => progress.found[stage])].every(isCounts);
    return sound ? progress : undefined;
  } catch {
    return undefined;
  }
}

const counted = (counts: Counts, id: string, more: number): Counts =>
  Object.fromEntries(
    Object.entries({ ...counts, [id]: (counts[id] ?? 0) + more }).filter(([, count]) => count > 0),
  );

export const withRead = (progress: Progress, lesson: string): Progress => ({
  ...progress,
  read: [...new Set([...progress.read, lesson])],
});

export const withFind = (progress: Progress, stage: Stage, technique: string): Progress => ({
  ...progress,
  found: { ...progress.found, [stage]: counted(progress.found[stage], technique, 1) },
  hints: counted(progress.hints, technique, -1),
});

export const withHint = (progress: Progress, technique: string): Progress => ({
  ...progress,
  hints: counted(progress.hints, technique, 1),
});

/** Stands in for storage while the browser refuses it, or while it holds what we cannot read. */
let unsaved: Progress | undefined;

function stored(): Progress | undefined {
  try {
    const text = localStorage.getItem(PROGRESS_KEY);
    return text === null ? NO_PROGRESS : unpackProgress(text);
  } catch {
    return NO_PROGRESS;
  }
}

export const loadProgress = (): Progress => unsaved ?? stored() ?? NO_PROGRESS;

/** Why progress is not being kept, if it is not. */
export const progressTrouble = (): "unreadable" | "refused" | undefined =>
  stored() ? unsaved && "refused" : "unreadable";

export function saveProgress(progress: Progress): void {
  try {
    localStorage.setItem(PROGRESS_KEY, JSON.stringify(progress));
    unsaved = undefined;
  } catch {
    unsaved = progress;
  }
}

/** It starts from what is stored now, so that one tab never undoes another's progress. */
export function changeProgress(change: (progress: Progress) => Progress): void {
  const next = change(loadProgress());
  if (stored()) saveProgress(next);
  else unsaved = next;
}

/** For the game to call when a player opens a hint. */
export const noteHint = (technique: string): void =>
  changeProgress((progress) => withHint(progress, technique));
