/** A reading while the player mends it. */
import type { PhotoReading, Position } from "nonet";
import { CLASSIC } from "../board/geometry";

export type Kind = "given" | "entry" | "marks";

export interface DraftCell {
  digit: string;
  given: boolean;
  /** What its marks leave out beyond its peers' digits, so that mending a peer mends them too. */
  removed: string[];
  doubtful: boolean;
}

export type Draft = DraftCell[];

const allowed = (draft: Pick<DraftCell, "digit">[], cell: number): string[] =>
  CLASSIC.digits.filter((digit) =>
    CLASSIC.peers[cell].every((peer) => draft[peer].digit !== digit),
  );

export function draftOf({ position, doubtful }: PhotoReading): Draft {
  const { givens, entries, candidates } = position;
  const filled = CLASSIC.cells.map((cell) => ({
    digit: (givens[cell] + (entries?.[cell] ?? "")).replaceAll(".", ""),
    given: givens[cell] !== ".",
  }));
  return filled.map((each, cell) => ({
    ...each,
    removed:
      candidates && !each.digit
        ? allowed(filled, cell).filter((digit) => !candidates[cell].includes(digit))
        : [],
    doubtful: doubtful.includes(cell),
  }));
}

/** With an empty digit it erases. */
export function typed(cell: DraftCell, kind: Kind, digit: string): DraftCell {
  if (kind !== "marks" || !digit)
    return { digit, given: kind === "given", removed: [], doubtful: false };
  const others = cell.removed.filter((each) => each !== digit);
  const removed = cell.removed.includes(digit) ? others : [...others, digit];
  return { digit: "", given: false, removed, doubtful: false };
}

export function positionOf(draft: Draft, withMarks: boolean): Position {
  const line = (givens: boolean): string =>
    draft.map(({ digit, given }) => (given === givens && digit) || ".").join("");
  const marks = ({ digit, removed }: DraftCell, cell: number): string =>
    digit
      ? ""
      : allowed(draft, cell)
          .filter((each) => !removed.includes(each))
          .join("");
  return {
    givens: line(true),
    entries: line(false),
    candidates: withMarks ? draft.map(marks) : undefined,
  };
}
