/** Nonet's scale, Sudoku Explainer's and Berthier's. */
import { checked, int, optionsHandle, PROGRESS } from "./arguments.js";
import type { Library } from "./library.js";
import type { EffortOptions, GradeOptions, Progress } from "./options.js";
import { requireClassic, requireVerdict } from "./position.js";
import { verdictOf } from "./search.js";
import type {
  BxbGrade,
  DepthGrade,
  Grade,
  Rating,
  SeGrade,
  TechniqueUse,
  Verdict,
  WhipGrade,
} from "./types.js";

const NEWEST_SCALE = 1;

/** The size and offsets of nonet_se_rating on wasm32. */
const SE_RATING = { size: 28, verdict: 0, er: 4, ep: 8, ed: 12, rule: 16 };

/** NONET_RATING_NONE and NONET_RATING_GAVE_UP. */
const NO_RATING: Record<number, Rating> = { [-1]: "none", [-2]: "gave-up" };

function techniquesUsed(library: Library, handle: number): TechniqueUse[] {
  const [count, points] = [library.allocate(4), library.allocate(4)];
  const used: TechniqueUse[] = [];
  for (let id; (id = library.constant("grade_technique", handle, used.length, count, points));)
    used.push({ id, count: library.word(count), points: library.word(points) });
  return used;
}

export function grade(library: Library, puzzle: number, options: GradeOptions): Grade {
  requireVerdict(library, puzzle);
  const { version = NEWEST_SCALE, ...rest } = checked(options, { ...PROGRESS, version: int });
  const monitor = optionsHandle(library, rest);
  const handle = library.make("grade_puzzle", "grade_free", puzzle, version, monitor);
  const verdict = verdictOf(library, library.call("grade_verdict", handle));
  if (verdict !== "unique") return { verdict };
  const bottleneck = library.constant("grade_bottleneck", handle, null);
  return {
    verdict,
    version,
    level: library.constant("grade_level", handle),
    score: library.call("grade_score", handle),
    ...(bottleneck ? { bottleneck } : {}),
    techniques: techniquesUsed(library, handle),
  };
}

export function gradeSe(library: Library, puzzle: number, options: Progress): SeGrade {
  requireClassic(library, puzzle, "gradeSe");
  const monitor = optionsHandle(library, checked(options, PROGRESS));
  const rater = library.own(library.call("se_rater_new"), "se_rater_free");
  const rating = library.allocate(SE_RATING.size);
  library.must("se_rate", rater, puzzle, monitor, rating);
  const field = (name: keyof typeof SE_RATING): number => library.word(rating + SE_RATING[name]);
  const verdict = verdictOf(library, field("verdict"));
  if (verdict !== "unique") return { verdict };
  const [er, ep, ed] = [field("er"), field("ep"), field("ed")].map((tenths) => tenths / 10);
  return { verdict, er, ep, ed, rule: library.read(field("rule")) };
}

function rate(
  library: Library,
  call: string,
  puzzle: number,
  options: EffortOptions,
): { verdict: Verdict; rating: Rating } {
  const handle = optionsHandle(library, checked(options, { ...PROGRESS, effort: int }));
  const [verdict, rating] = [library.allocate(4), library.allocate(4)];
  library.must(call, puzzle, handle, verdict, rating);
  const signed = library.word(rating) | 0;
  return {
    verdict: verdictOf(library, library.word(verdict)),
    rating: NO_RATING[signed] ?? signed,
  };
}

export function gradeWhip(library: Library, puzzle: number, options: EffortOptions): WhipGrade {
  requireClassic(library, puzzle, "gradeWhip");
  const { verdict, rating: w } = rate(library, "rate_whip", puzzle, options);
  if (verdict !== "unique") return { verdict };
  return { verdict, w, b: rate(library, "rate_braid", puzzle, options).rating };
}

export function gradeDepth(library: Library, puzzle: number, options: EffortOptions): DepthGrade {
  requireClassic(library, puzzle, "gradeDepth");
  const { verdict, rating: te } = rate(library, "rate_depth", puzzle, options);
  return verdict === "unique" ? { verdict, te } : { verdict };
}

export function gradeBxb(library: Library, puzzle: number, options: EffortOptions): BxbGrade {
  requireClassic(library, puzzle, "gradeBxb");
  const { verdict, rating: p } = rate(library, "rate_bxb", puzzle, options);
  return verdict === "unique" ? { verdict, p } : { verdict };
}
