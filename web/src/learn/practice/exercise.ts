/** Setting an exercise: a new position with a type of step that the learner has been shown. */
import type { Lesson, Position, Puzzle, Step, Technique } from "nonet";
import type { Engine } from "../../engine/engine";
import { variantOf } from "../course";
import type { Stage } from "../progress";
import { typeOf } from "./pattern";

type Marked = Position & { candidates: readonly string[] };

export interface Exercise {
  technique: Technique;
  position: Marked;
  solution: string;
  /** Every step of the technique. Any of them is a right answer, and the first was set. */
  steps: Step[];
  /** Steps of the common techniques, which explain a true mark that is not the one asked for. */
  easier: Step[];
  /** Whether the board has no pencil marks. */
  bare: boolean;
}

/** Of so many positions, the clearest or the most crowded is set. */
const SAMPLES = 4;
const TRIES_FOR_A_POSITION = 2500;
const TRIES_FOR_A_PUZZLE = 20000;

/** How many truths a crowded case may have beyond the largest that was shown. */
const GROWTH = 2;

/** The worked examples of a technique: its lesson's, or else the one on its page. */
async function examplesOf(engine: Engine, { id, example }: Technique, lesson?: Lesson) {
  const figures = lesson?.blocks.flatMap((block) =>
    block.kind === "figure" && block.technique === id ? [block] : [],
  );
  const decides = (step: Pick<Step, "place" | "eliminate">): string =>
    [step.place, step.eliminate].join(";");
  const shown = (figures ?? [undefined]).map(async (figure) => {
    const position = await marked(engine, figure?.position ?? example);
    const { steps } = await (figure ? engine.steps : engine.hint)(position, { only: id });
    const step = steps.find((each) => figure && decides(each) === decides(figure)) ?? steps[0];
    return { position, step };
  });
  return Promise.all(shown);
}

const marked = async (engine: Engine, puzzle: Puzzle): Promise<Marked> => ({
  ...(await engine.position(puzzle)),
  candidates: await engine.candidates(puzzle),
});

/** Singles are never what a puzzle gets stuck on, so their positions come from along a path. */
async function alongAPath(engine: Engine, seed: number): Promise<Position[]> {
  const { position, steps } = await engine.explain(await engine.generate({ level: "easy", seed }));
  const positions: Position[] = [position];
  for (const step of steps.slice(0, -12))
    positions.push(await engine.apply(positions[positions.length - 1], step));
  return positions;
}

async function generated(engine: Engine, technique: Technique, seed: number): Promise<Position[]> {
  if (technique.family === "singles") return alongAPath(engine, seed);
  const positions: Position[] = [];
  const quick = technique.byDefault && technique.level !== "extreme";
  for (let index = 0; quick && index < SAMPLES; index++) {
    const request = { technique: technique.id, seed, index, workLimit: TRIES_FOR_A_POSITION };
    const position = await engine.practice(request).catch(() => undefined);
    if (!position) break;
    positions.push(position);
  }
  return positions;
}

export interface Request {
  technique: Technique;
  lesson?: Lesson;
  stage: Stage;
  seed: number;
}

/** Where no new position comes quickly, it is a worked example with its lines and digits shuffled. */
export async function setExercise(engine: Engine, request: Request): Promise<Exercise> {
  const { technique, lesson, stage, seed } = request;
  const examples = await examplesOf(engine, technique, lesson);
  const types = examples.map(({ position, step }) => typeOf(position.candidates, step));
  const largest = Math.max(...examples.map(({ step }) => step.truths.length));
  const study = async (puzzle: Puzzle) => {
    const position = await marked(engine, puzzle);
    const { steps } = await engine.steps(position, { only: technique.id });
    const [fair] = steps
      .filter((step) => types.includes(typeOf(position.candidates, step)))
      .filter((step) => step.truths.length <= largest + (stage === "clear" ? 0 : GROWTH))
      .sort((a, b) => a.truths.length - b.truths.length);
    return { position, steps, fair, crowd: position.candidates.join("").length };
  };

  const fresh = await Promise.all((await generated(engine, technique, seed)).map(study));
  const usable = fresh.filter(({ fair }) => fair).sort((a, b) => a.crowd - b.crowd);
  const { position, steps, fair } =
    usable.at(stage === "clear" ? 0 : -1) ??
    (await study(await engine.shuffle(examples[seed % examples.length].position, { seed })));
  const { solution = "" } = await engine.solve(position, { first: true });
  const common = { only: "beginner,easy,medium,hard", without: technique.id };
  return {
    technique,
    position,
    solution,
    steps: [...steps].sort((a, b) => Number(b === fair) - Number(a === fair)),
    easier: (await engine.steps(position, common)).steps,
    bare: technique.level === "beginner" || (technique.family === "singles" && stage !== "clear"),
  };
}

/** The givens of a puzzle that needs the technique, and if possible only what is `known`. */
export async function setPuzzle(
  engine: Engine,
  request: Request,
  known: string[],
): Promise<string> {
  const { technique, lesson, seed } = request;
  const wanted =
    technique.family === "singles"
      ? { level: technique.level }
      : { technique: technique.id, only: [...known, technique.id] };
  return engine.generate({ ...wanted, seed, workLimit: TRIES_FOR_A_PUZZLE }).catch(async () => {
    const examples = await examplesOf(engine, technique, lesson);
    return (await engine.shuffle(examples[seed % examples.length].position, { seed })).givens;
  });
}

/** A killer or a jigsaw whose easiest solution uses one of the lesson's techniques, and which. */
export async function setVariant(
  engine: Engine,
  lesson: Lesson,
  taught: Technique[],
  seed: number,
): Promise<{ position: Position; technique: string }> {
  for (let index = 0; ; index++) {
    const { id, level } = taught[index % taught.length];
    const text = await engine.generate({ rules: variantOf(lesson), level, seed, index });
    const { techniques = [] } = await engine.grade(text);
    if (techniques.some((used) => used.id === id))
      return { position: await engine.position(text), technique: id };
  }
}

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);
