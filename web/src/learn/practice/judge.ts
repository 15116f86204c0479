/** Judges an answer by what it does to the position, and finds the reason for a wrong one. */
import type { Step } from "nonet";
import { CLASSIC } from "../../board/geometry";
import type { Exercise } from "./exercise";
import { type Candidates, cellOf, contestsOf, digitOf, nameOf, patternOf } from "./pattern";

/** Candidates, such as 5r4c7. A step is an answer too. */
export type Answer = Pick<Step, "place" | "eliminate">;
export type Move = keyof Answer;

export const NO_ANSWER: Answer = { place: [], eliminate: [] };

/** The first mark that the technique does not give. */
interface Stray {
  move: Move;
  candidate: string;
}

export type Verdict =
  | { kind: "right"; step: Step }
  /** Nothing is wrong, but so many of the step's deductions are still to be made. */
  | { kind: "unfinished"; step: Step; missing: number }
  /** The marks are on the step's pattern, and not on what it decides. */
  | ({ kind: "pattern"; step: Step } & Stray)
  /** It places what the step eliminates, or the other way round. */
  | ({ kind: "reversed"; step: Step } & Stray)
  /** The placed digit sees itself in this cell. */
  | ({ kind: "conflict"; cell: number } & Stray)
  /** It is true, by this easier step. */
  | ({ kind: "other-technique"; step: Step } & Stray)
  /** Other marks are this step's, but this one is beyond it. */
  | ({ kind: "overreach"; step: Step; sound: boolean } & Stray)
  /** No pattern here decides anything about that digit, or about that candidate. */
  | ({ kind: "other-digit" | "other-cell"; sound: boolean } & Stray);

/** Marks a candidate, or takes the mark back. A cell has one placed digit at most. */
export function toggled(answer: Answer, move: Move, candidate: string): Answer {
  const others = (name: string): boolean => name !== candidate;
  const place = answer.place.filter((name) =>
    move === "place" ? cellOf(name) !== cellOf(candidate) : others(name),
  );
  const next = { place, eliminate: answer.eliminate.filter(others) };
  return answer[move].includes(candidate) ? next : { ...next, [move]: [...next[move], candidate] };
}

const rivalsOf = (candidates: Candidates, name: string): string[] =>
  contestsOf(candidates, name)
    .flat()
    .filter((other) => other !== name);

/**
 * All that some marks come to at once: a placed digit strikes its rivals, and a candidate whose
 * rivals in a cell or house have just been struck is placed. It goes no further, or every easy
 * ending would count as the technique's work.
 */
function effectOf(candidates: Candidates, { place, eliminate }: Answer): Record<Move, Set<string>> {
  const struck = new Set([...eliminate, ...place.flatMap((name) => rivalsOf(candidates, name))]);
  const survivors = eliminate
    .flatMap((name) => contestsOf(candidates, name))
    .map((contest) => contest.filter((name) => !struck.has(name)))
    .filter((left) => left.length === 1)
    .flat();
  for (const name of survivors.flatMap((each) => rivalsOf(candidates, each))) struck.add(name);
  return { place: new Set([...place, ...survivors]), eliminate: struck };
}

const MOVES = ["place", "eliminate"] as const;
const marksOf = (answer: Answer): Stray[] =>
  MOVES.flatMap((move) => answer[move].map((candidate) => ({ move, candidate })));

const highest = <T>(items: T[], score: (item: T) => number): T =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0].item;

/** The step that the marks have most to do with, or else the one that the exercise was set for. */
export function nearestStep({ position, steps }: Exercise, answer: Answer): Step {
  const marked = [...answer.place, ...answer.eliminate];
  const among = (names: string[]): number => marked.filter((name) => names.includes(name)).length;
  return highest(
    steps,
    (step) =>
      1.5 * among([...step.place, ...step.eliminate]) + among(patternOf(position.candidates, step)),
  );
}

function diagnose(exercise: Exercise, answer: Answer, stray: Stray): Verdict {
  const { position, solution, steps, easier } = exercise;
  const { move, candidate } = stray;
  const [digit, cell] = [digitOf(candidate), cellOf(candidate)];
  const copy = CLASSIC.peers[cell].find((peer) =>
    [position.givens[peer], position.entries?.[peer]].includes(digit),
  );
  if (copy !== undefined) return { kind: "conflict", cell: copy, ...stray };

  const step = nearestStep(exercise, answer);
  const pattern = patternOf(position.candidates, step);
  const marked = marksOf(answer);
  const onPattern = marked.filter((each) => pattern.includes(each.candidate)).length;
  if (pattern.includes(candidate) && onPattern >= Math.min(2, pattern.length))
    return { kind: "pattern", step, ...stray };
  if (step[move === "place" ? "eliminate" : "place"].includes(candidate))
    return { kind: "reversed", step, ...stray };

  const sound = (solution[cell] === digit) === (move === "place");
  const other = easier.find((each) => each[move].includes(candidate));
  if (other) return { kind: "other-technique", step: other, ...stray };
  if (marked.some((each) => step[each.move].includes(each.candidate)))
    return { kind: "overreach", step, sound, ...stray };
  const decided = steps.flatMap(marksOf).some((each) => digitOf(each.candidate) === digit);
  return { kind: decided ? "other-cell" : "other-digit", sound, ...stray };
}

/** Of the steps that give the most of the marks, the one with the fewest truths. */
function simplestFor(candidates: Candidates, answer: Answer, steps: Step[]): Step {
  const simplestFirst = [...steps].sort((a, b) => a.truths.length - b.truths.length);
  return highest(simplestFirst, (step) => {
    const effect = effectOf(candidates, step);
    return marksOf(answer).filter(({ move, candidate }) => effect[move].has(candidate)).length;
  });
}

export function judge(exercise: Exercise, answer: Answer): Verdict {
  const { candidates } = exercise.position;
  const allowed = exercise.steps.map((step) => effectOf(candidates, step));
  const stray = marksOf(answer).find(
    ({ move, candidate }) => !allowed.some((effect) => effect[move].has(candidate)),
  );
  if (stray) return diagnose(exercise, answer, stray);

  const made = effectOf(candidates, answer);
  const missing = (step: Step): number =>
    marksOf(step).filter(({ move, candidate }) => !made[move].has(candidate)).length;
  const whole = exercise.steps.filter((step) => !missing(step));
  if (whole.length) return { kind: "right", step: simplestFor(candidates, answer, whole) };
  const step = nearestStep(exercise, answer);
  return { kind: "unfinished", step, missing: missing(step) };
}

/** What typing a digit in a cell can mark. Without pencil marks, any digit can be tried. */
export const markable = ({ position, bare }: Exercise, digit: string, cell: number): string[] =>
  position.candidates[cell].includes(digit) || (bare && position.candidates[cell])
    ? [nameOf(digit, cell)]
    : [];
