/** What a learner should do next. */
import type { Lesson } from "nonet";
import type { Progress, Stage } from "./progress";

/** The finds of each technique that pass a lesson. A whole puzzle is an extra. */
export const NEEDED: Record<Stage, number> = { clear: 2, crowded: 1, puzzle: 0 };

const MOST_REVIEWS = 3;

export const findsOf = ({ found }: Progress, stage: Stage, technique: string): number =>
  found[stage][technique] ?? 0;

/** The first stage that one of the techniques has not passed, and which that is. */
export function due(
  progress: Progress,
  techniques: string[],
): { stage: Stage; technique: string } | undefined {
  return (["clear", "crowded"] as const)
    .flatMap((stage) => techniques.map((technique) => ({ stage, technique })))
    .find(({ stage, technique }) => findsOf(progress, stage, technique) < NEEDED[stage]);
}

/** Practice stays at a stage until that is passed, and then goes to the one that is not. */
export function stageAfter(progress: Progress, techniques: string[], stage: Stage): Stage {
  const passed = techniques.every((each) => findsOf(progress, stage, each) >= NEEDED[stage]);
  return passed ? (due(progress, techniques)?.stage ?? stage) : stage;
}

export type Standing = "new" | "begun" | "passed";

/** The boards of a lesson on a variant are game IDs of Solo's, which start with their kind. */
const SOLO_KINDS: Record<string, string> = { "3x3k": "killer", "9j": "jigsaw" };

/** The rules that a lesson is about, unless they are the classic ones. */
export const variantOf = ({ blocks }: Lesson): string | undefined =>
  SOLO_KINDS[blocks.find((block) => block.kind === "figure")?.position.split(":")[0] ?? ""];

/** A lesson on a variant is practised in whole puzzles alone, and one of those passes it. */
export function standingOf(progress: Progress, lesson: Lesson): Standing {
  const { id, techniques } = lesson;
  const isSolved = techniques.some((technique) => findsOf(progress, "puzzle", technique));
  if (variantOf(lesson) ? isSolved : !due(progress, techniques)) return "passed";
  const tried = techniques.some((technique) => findsOf(progress, "clear", technique));
  return tried || progress.read.includes(id) ? "begun" : "new";
}

/** It goes on from the last lesson passed, so that an expert is not sent back to the rules. */
export function nextLesson(progress: Progress, lessons: Lesson[]): Lesson | undefined {
  const passed = lessons.map((lesson) => standingOf(progress, lesson) === "passed");
  return lessons[passed.lastIndexOf(true) + 1] ?? lessons[passed.indexOf(false)];
}

/** The techniques that have cost the most hints, with how many. */
export const toReview = ({ hints }: Progress): [string, number][] =>
  Object.entries(hints)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_REVIEWS);
