/** What a step is made of, read off its proof, so that practice needs no code for any technique. */
import type { Step } from "nonet";
import { candidateNamed, cellName, cellsNamed, CLASSIC } from "../../board/geometry";

/** Each cell's candidates. A filled cell has none. */
export type Candidates = readonly string[];

export const digitOf = (name: string): string => candidateNamed(CLASSIC, name)[0];
export const cellOf = (name: string): number => candidateNamed(CLASSIC, name)[1];
export const nameOf = (digit: string, cell: number): string => digit + cellName(CLASSIC, cell);
export const distinct = <T>(items: T[]): T[] => [...new Set(items)];

const isCell = (name: string): boolean => name.startsWith("r");

/** The candidates of a cell (r4c7) or of a digit in a house (5b6). */
export const membersOf = (candidates: Candidates, name: string): string[] =>
  cellsNamed(CLASSIC, name).flatMap((cell) =>
    [...candidates[cell]]
      .filter((digit) => isCell(name) || digit === digitOf(name))
      .map((digit) => nameOf(digit, cell)),
  );

export const housesOf = (cell: number): string[] =>
  Object.keys(CLASSIC.houses).filter((house) => CLASSIC.houses[house].includes(cell));

/** The candidates of a candidate's cell, and of its digit in each of its houses. */
export const contestsOf = (candidates: Candidates, name: string): string[][] =>
  [cellName(CLASSIC, cellOf(name)), ...housesOf(cellOf(name)).map((h) => digitOf(name) + h)].map(
    (contest) => membersOf(candidates, contest),
  );

/** The candidates that a step reasons with, apart from those that it decides. */
export function patternOf(candidates: Candidates, step: Step): string[] {
  const named = [...step.truths, ...(step.cells ?? [])].flatMap((name) =>
    membersOf(candidates, name),
  );
  return distinct(named).filter((name) => ![...step.place, ...step.eliminate].includes(name));
}

/** The cells that its argument is about, solved ones included. */
export const patternCells = (step: Step): number[] =>
  distinct([...step.truths.filter(isCell), ...(step.cells ?? [])].map(cellOf));

/**
 * The digits to look at: those that it counts places for, or else those that it decides. A chain
 * through both cells and houses gives its own, since a loop's victims may be other digits.
 */
export function patternDigits({ truths, witness, place, eliminate }: Step): string[] {
  const nodes = witness.flatMap(({ role, candidates = [] }) => (role === "node" ? candidates : []));
  const counted = truths.every(isCell) ? [] : truths.some(isCell) ? nodes : truths;
  return distinct((counted.length ? counted : [...place, ...eliminate]).map(digitOf)).sort();
}

/** Few houses that hold all the cells, each taking the most that are left. A box wins a tie. */
function housesHolding(cells: number[]): string[] {
  if (!cells.length) return [];
  const outside = (house: string): number[] =>
    cells.filter((cell) => !CLASSIC.houses[house].includes(cell));
  const [best] = cells
    .flatMap(housesOf)
    .sort((a, b) => outside(a).length - outside(b).length || a.localeCompare(b));
  return [best, ...housesHolding(outside(best))];
}

/** The houses to look in: those of its truths, and enough others to hold its cells. */
export function patternHouses(step: Step): string[] {
  const named = step.truths.filter((name) => !isCell(name)).map((name) => name.replace(/^\d+/, ""));
  const apart = patternCells(step).filter((cell) => !housesOf(cell).some((h) => named.includes(h)));
  const houses = distinct([...named, ...housesHolding(apart)]);
  return houses.length ? houses.sort() : housesOf(cellOf([...step.place, ...step.eliminate][0]));
}

/**
 * Two steps of one type are found and argued alike. Beside the title, it matters whether cells or
 * houses are counted, and whether a rectangle still has both digits in every corner.
 */
export function typeOf(candidates: Candidates, step: Step): string {
  const corners = (step.cells ?? []).map((name) => candidates[cellOf(name)]).filter(Boolean);
  const shared = CLASSIC.digits.filter((digit) => corners.every((each) => each.includes(digit)));
  const kinds = distinct(step.truths.map(isCell)).sort();
  return [step.title, kinds, corners.length > 1 && shared.length < 2].join();
}
