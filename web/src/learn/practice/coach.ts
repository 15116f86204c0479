/** What practice says: the reason for a verdict, and help in stages. */
import type { Step } from "nonet";
import { cellName, CLASSIC } from "../../board/geometry";
import { listOf, msg, t, tn } from "../../language/words";
import type { Exercise } from "./exercise";
import type { Verdict } from "./judge";
import { cellOf, digitOf, distinct, patternCells, patternDigits } from "./pattern";
import { patternHouses, patternOf } from "./pattern";

type Wrong = Extract<Verdict, { candidate: string }>;

const named = (cell: number): string => cellName(CLASSIC, cell);

/** What the mark would do to the puzzle, apart from the technique. */
function consequence({ position }: Exercise, verdict: Wrong & { sound: boolean }): string {
  const [digit, cell] = [digitOf(verdict.candidate), cellOf(verdict.candidate)];
  const values = { digit, cell: named(cell) };
  if (verdict.sound) return t("Your mark happens to be true, but this does not prove it.");
  if (verdict.move === "eliminate") return t("In fact {cell} is {digit} in the solution.", values);
  const others = [...position.candidates[cell].replace(digit, "")];
  return t("Other digits still fit in {cell}: {digits}.", { ...values, digits: listOf(others) });
}

function reason(exercise: Exercise, verdict: Wrong): string {
  const values = {
    digit: digitOf(verdict.candidate),
    cell: named(cellOf(verdict.candidate)),
    technique: exercise.technique.names[0],
  };
  const also = (first: string): string =>
    "sound" in verdict ? `${first} ${consequence(exercise, verdict)}` : first;
  switch (verdict.kind) {
    case "pattern":
      return verdict.step.eliminate.length
        ? t("You have found the pattern, but marked the pattern itself. Mark what it rules out.")
        : t("You have found the pattern, but marked the pattern itself. Place what it proves.");
    case "reversed":
      return verdict.move === "place"
        ? t("Right candidate, wrong tool: the {digit} in {cell} is to be eliminated.", values)
        : t("Right candidate, wrong tool: the {digit} in {cell} is to be placed.", values);
    case "conflict":
      return t("{cell} sees the {digit} in {other}.", { ...values, other: named(verdict.cell) });
    case "other-technique":
      return t("Your mark in {cell} is right, but by another technique: {other}.", {
        ...values,
        other: verdict.step.title,
      });
    case "overreach":
      return also(t("You have the pattern, but it does not reach the {digit} in {cell}.", values));
    case "other-digit":
      return also(t("No {technique} here decides any {digit}.", values));
    case "other-cell":
      return also(
        t("No {technique} decides the {digit} in {cell}. Try that digit elsewhere.", values),
      );
  }
}

export function verdictWords(exercise: Exercise, verdict: Verdict): string {
  if (verdict.kind === "right") return t("Right!");
  if (verdict.kind !== "unfinished") return reason(exercise, verdict);
  return tn(
    "Right so far. The same pattern decides {n} more candidate.",
    "Right so far. The same pattern decides {n} more candidates.",
    verdict.missing,
  );
}

/** What each press of the button gives, in order. */
export const HELP = [msg("Which digit?"), msg("Where?"), msg("The pattern"), msg("The result")];

export interface Help {
  words: string;
  /** The one digit worth showing, if there is one. */
  digit?: string;
  /** Cells to shade, cells to point at, and candidates to colour. */
  shaded: number[];
  cells: number[];
  candidates: string[];
}

const HOUSES: Record<string, string> = {
  r: msg("row {n}"),
  c: msg("column {n}"),
  b: msg("box {n}"),
};

/** The help after so many presses, from 1. Each stage keeps what the earlier ones showed. */
export function helpAt({ position, bare }: Exercise, step: Step, stage: number): Help {
  const digits = patternDigits(step);
  const houses = stage > 1 ? patternHouses(step) : [];
  const candidates = stage > 2 && !bare ? patternOf(position.candidates, step) : [];
  const own = [...patternCells(step), ...(step.blockers ?? []).map(cellOf)];
  // A Full House has no pattern but its own cell.
  if (!own.length && !candidates.length) own.push(...step.place.map(cellOf));
  const cells = stage > 2 ? distinct([...own, ...candidates.map(cellOf)]) : [];
  const words = [
    tn("Look at the digit {digits}.", "Look at the digits {digits}.", digits.length, {
      digits: listOf(digits),
    }),
    t("Look in {houses}.", {
      houses: listOf(houses.map((house) => t(HOUSES[house[0]], { n: house.slice(1) }))),
    }),
    t("The pattern is marked on the board. What follows from it?"),
  ];
  return {
    words: stage < HELP.length ? words.slice(0, stage).join(" ") : step.text,
    digit: digits.length === 1 && !patternCells(step).length ? digits[0] : undefined,
    shaded: houses.flatMap((house) => CLASSIC.houses[house]),
    cells,
    candidates,
  };
}
