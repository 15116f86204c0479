/** The findings on a draft, in words. */
import type { ComponentChild } from "preact";
import { cellName } from "../board/geometry";
import type { Job } from "../engine/hooks";
import { levelName } from "../language/names";
import { clueName } from "../language/rules";
import { t, tn } from "../language/words";
import { clashIn } from "../open/read";
import { unreadNotice } from "../play/hint";
import type { Reading } from "./draft";
import { type Findings, MOST_COUNTED } from "./findings";

interface Props {
  reading: Reading;
  findings: Findings;
  job: Job<void>;
}

function headline({ game, uneven }: Reading, { verdict, count, grade }: Findings): string {
  if (uneven.length)
    return uneven
      .map(({ region, cells }) =>
        tn("Region {region} has {n} cell.", "Region {region} has {n} cells.", cells, { region }),
      )
      .join(" ");
  if (game.geometry.variant?.unread) return unreadNotice();
  if (verdict === "conflict") return clashIn(game) ?? t("No solution");
  if (verdict === "none") return t("No solution");
  if (count === MOST_COUNTED) return t("{count} solutions or more", { count });
  if (verdict === "multiple" && !count) return t("Several solutions");
  if (!verdict) return t("Solving");
  const graded = grade?.level
    ? [levelName(grade.level), t("Score {score}", { score: grade.score })]
    : [];
  return [tn("{n} solution", "{n} solutions", count ?? 1), ...graded].join(" · ");
}

const MOST_NAMED = 4;

/** Each kind of clue with where its spare ones lie, or with their number if there are many. */
function spareWords(
  { geometry }: Reading,
  { clues, givens }: NonNullable<Findings["spare"]>,
): string {
  const placeOf = (cells: number[]): string =>
    cells
      .slice(0, cells.length === 2 ? 2 : 1)
      .map((cell) => cellName(geometry, cell))
      .join("–");
  const starts = new Map(
    givens.length ? [[t("Givens"), givens.map((cell) => placeOf([cell]))]] : [],
  );
  for (const clue of geometry.variant?.clues.filter((_, index) => clues.includes(index)) ?? [])
    starts.set(clueName(clue), [...(starts.get(clueName(clue)) ?? []), placeOf(clue.cells)]);
  const list = [...starts]
    .map(([name, places]) =>
      places.length > MOST_NAMED ? `${name} ×${places.length}` : [name, ...places].join(" ").trim(),
    )
    .join(", ");
  return list
    ? t("Any one of these, shown faint, could go: {list}", { list })
    : t("Every clue and given is needed.");
}

export function Report({ reading, findings, job }: Props): ComponentChild {
  const { verdict, spare } = findings;
  const isBad = reading.uneven.length || verdict === "none" || verdict === "conflict";
  return (
    <div role="status">
      <p class={isBad ? "bad" : verdict === "unique" ? "good" : undefined}>
        {headline(reading, findings)}
        {job.running && "…"}
      </p>
      {job.error && <div class="bad">{job.error}</div>}
      {spare && <div class="quiet">{spareWords(reading, spare)}</div>}
    </div>
  );
}
