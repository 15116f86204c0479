/** How far a learner has got, as it is stored. docs/learn.md describes the format. */
import { isRefused, readStored, tryToStore } from "../storage/storage";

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
  /** The whole puzzles that were set and are not yet solved, each with its technique. */
  puzzles: Record<string, string>;
}

export const NO_PROGRESS: Progress = {
  version: VERSION,
  read: [],
  found: { clear: {}, crowded: {}, puzzle: {} },
  hints: {},
  puzzles: {},
};

const isText = (value: unknown): boolean => typeof value === "string";
const isRecordOf = (test: (value: unknown) => boolean, record: unknown): boolean =>
  record?.constructor === Object && Object.values(record).every(test);

/** Nothing for text that is damaged, or that a later release wrote. */
export function unpackProgress(text: string): Progress | undefined {
  try {
    const progress = JSON.parse(text) as Progress;
    const counts = [progress.hints, ...STAGES.map((stage) => progress.found[stage])];
    const sound =
      progress.version === VERSION &&
      progress.read.every(isText) &&
      counts.every((each) => isRecordOf(Number.isInteger, each)) &&
      isRecordOf(isText, progress.puzzles);
    return sound ? progress : undefined;
  } catch {
    return undefined;
  }
}

const counted = (counts: Counts, id: string, more: number): Counts =>
  Object.fromEntries(
    Object.entries({ ...counts, [id]: (counts[id] ?? 0) + more }).filter(([, count]) => count > 0),
  );

const withFind = (progress: Progress, stage: Stage, technique: string): Progress => ({
  ...progress,
  found: { ...progress.found, [stage]: counted(progress.found[stage], technique, 1) },
  hints: counted(progress.hints, technique, -1),
});

function stored(): Progress | undefined {
  const text = readStored(PROGRESS_KEY);
  return text === null ? NO_PROGRESS : unpackProgress(text);
}

export const loadProgress = (): Progress => stored() ?? NO_PROGRESS;

/** Why progress is not being kept, if it is not. */
export const progressTrouble = (): "unreadable" | "refused" | undefined =>
  !stored() ? "unreadable" : isRefused(PROGRESS_KEY) ? "refused" : undefined;

export const forgetProgress = (): boolean => tryToStore(PROGRESS_KEY, JSON.stringify(NO_PROGRESS));

/**
 * It starts from what is stored now, so that one tab never undoes another's progress, and it leaves
 * alone what it cannot read.
 */
function change(how: (progress: Progress) => Progress): void {
  const progress = stored();
  if (progress) tryToStore(PROGRESS_KEY, JSON.stringify(how(progress)));
}

export const noteRead = (lesson: string): void =>
  change((progress) => ({ ...progress, read: [...new Set([...progress.read, lesson])] }));

export const noteFind = (stage: Stage, technique: string): void =>
  change((progress) => withFind(progress, stage, technique));

export const notePuzzle = (text: string, technique: string): void =>
  change((progress) => ({ ...progress, puzzles: { ...progress.puzzles, [text]: technique } }));

/** For the game to call when a player opens a hint. */
export const noteHint = (technique: string): void =>
  change((progress) => ({ ...progress, hints: counted(progress.hints, technique, 1) }));

/** For the game to call when any puzzle is solved. Returns whether the course set it. */
export function noteSolved(text: string): boolean {
  const { [text]: technique, ...puzzles } = loadProgress().puzzles;
  if (technique) change((progress) => withFind({ ...progress, puzzles }, "puzzle", technique));
  return Boolean(technique);
}
