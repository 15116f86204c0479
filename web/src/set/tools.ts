/** What a setter can put on the selected cells, and take off them. */
import { valueOf } from "../board/geometry";
import { msg, t } from "../language/words";
import { type Draft, withSquares } from "./draft";

/** How a tool is used, by the way that its clues lie on the grid. */
export const FORMS = {
  givens: msg("Select a cell, and press its digit."),
  regions: msg("Select cells, and press the number of their region."),
  cage: msg("Select the cells of a cage, and type its sum."),
  area: msg("Select the cells, and press Add."),
  cell: msg("Select the cells, and press Add."),
  line: msg("Drag along the line from its start, and press Add."),
  arrow: msg("Drag along the line from its start, and press Add."),
  edge: msg("Select two cells that share a side, and press Add."),
  corner: msg("Select the four cells round a corner, and press its digits."),
  outside: msg("Drag along a row or column, away from the clue's side, and type its number."),
  diagonal: msg("Drag along a diagonal, away from the clue's side, and type its sum."),
};
export type Form = keyof typeof FORMS;

export interface Tool {
  /** Its f-puzzles key. */
  rule: string;
  form: Form;
  /** What its clues always show. */
  value?: string;
}

const tools = (form: Form, ...rules: string[]): Tool[] => rules.map((rule) => ({ rule, form }));

export const TOOLS: Tool[] = [
  ...tools("givens", "givens"),
  ...tools("regions", "jigsaw"),
  ...tools("cage", "killercage"),
  ...tools("line", "thermometer"),
  ...tools("arrow", "arrow"),
  ...tools("edge", "difference", "ratio"),
  ...["X", "V"].map((value): Tool => ({ rule: "xv", form: "edge", value })),
  ...tools("line", "whispers", "renban", "palindrome", "betweenline", "regionsumline"),
  ...tools("line", "entropicline", "modularline", "zipperline", "nabner", "lockout"),
  ...tools("line", "parityline", "doublearrow", "slowthermometer"),
  ...tools("area", "extraregion"),
  ...tools("cell", "odd", "even", "minimum", "maximum"),
  ...tools("corner", "quadruple"),
  ...tools("outside", "sandwichsum", "xsum", "skyscraper"),
  ...tools("diagonal", "littlekillersum"),
];

/** Whether the keys write a number, figure by figure, and not a digit of the grid. */
export const takesNumber = ({ form }: Tool): boolean =>
  ["cage", "outside", "diagonal"].includes(form);
export const takesKeys = (tool: Tool): boolean =>
  takesNumber(tool) || ["givens", "regions", "corner"].includes(tool.form);
export const canAdd = (tool: Tool): boolean => !takesKeys(tool) || tool.form === "cage";

/** A clue, as f-puzzles has it. */
interface Entry {
  cell?: string;
  cells?: string[];
  lines?: string[][];
  direction?: string;
  value?: string;
  values?: number[];
}

type Place = [row: number, column: number];

const placeOf = (size: number, cell: number): Place => [Math.floor(cell / size), cell % size];
const nameOf = ([row, column]: Place): string => `R${row + 1}C${column + 1}`;
const namesOf = ({ size }: Draft, cells: number[]): string[] =>
  cells.map((cell) => nameOf(placeOf(size, cell)));
const entriesOf = (draft: Draft, { rule }: Tool): Entry[] => (draft[rule] as Entry[]) ?? [];

/** A clue beside the grid covers its row or column. */
function covers(
  { cell = "", cells = [], lines = [] }: Entry,
  name: string,
  { form }: Tool,
): boolean {
  if (form !== "outside") return [cell, ...cells, ...lines.flat()].includes(name);
  const parts = (each: string): string[] => each.match(/[RC]\d+/g) ?? [];
  return parts(cell).some((part) => parts(name).includes(part));
}

/** The clue outside the grid that looks from one place towards the next. */
function lookingAlong(size: number, [row, column]: Place, [down, across]: Place): Entry {
  const at = (steps: number): Place => [row + steps * down, column + steps * across];
  const isInside = (steps: number): boolean => at(steps).every((line) => line >= 0 && line < size);
  let outside = 0;
  while (isInside(outside)) outside--;
  const cell = nameOf(at(outside));
  if (!down || !across) return { cell };
  const cells: string[] = [];
  while (isInside(++outside)) cells.push(nameOf(at(outside)));
  return { cell, cells, direction: (down > 0 ? "D" : "U") + (across > 0 ? "R" : "L") };
}

/** The clues that the selection, in its order, stands for. None if it has the wrong shape. */
function entriesFor({ size }: Draft, { form, value }: Tool, selected: number[]): Entry[] {
  const places = selected.map((cell) => placeOf(size, cell));
  const cells = places.map(nameOf);
  const steps = places
    .slice(1)
    .map(([row, column], at): Place => [row - places[at][0], column - places[at][1]]);
  const runs = (...lengths: number[]): boolean =>
    steps.length > 0 && steps.every(([down, across]) => lengths.includes(down ** 2 + across ** 2));
  const span = (axis: number): number =>
    Math.max(...places.map((each) => each[axis])) - Math.min(...places.map((each) => each[axis]));
  switch (form) {
    case "cell":
      return cells.map((cell) => ({ cell }));
    case "line":
      return runs(1, 2) ? [{ lines: [cells] }] : [];
    case "arrow":
      return runs(1, 2) ? [{ lines: [cells], cells: cells.slice(0, 1) }] : [];
    case "edge":
      return runs(1) ? steps.map((_, at) => ({ cells: cells.slice(at, at + 2), value })) : [];
    case "corner":
      return cells.length === 4 && span(0) === 1 && span(1) === 1 ? [{ cells }] : [];
    case "outside":
    case "diagonal":
      return runs(form === "outside" ? 1 : 2) ? [lookingAlong(size, places[0], steps[0])] : [];
    default:
      return cells.length > 0 && cells.length <= size ? [{ cells }] : [];
  }
}

const footprint = ({ cell, cells = [], lines, direction }: Entry): string =>
  JSON.stringify([cell, [...cells].sort(), lines, direction]);

const isWithin = ({ cells = [] }: Entry, outer: Entry): boolean =>
  cells.every((name) => outer.cells?.includes(name));

/** A clue replaces its like on the same cells, and a cage one that it only enlarges or shrinks. */
function withEntries(draft: Draft, tool: Tool, entries: Entry[]): Draft {
  if (!entries.length) throw new Error(t("These cells do not suit this clue."));
  const isReplaced = (old: Entry): boolean =>
    entries.some((entry) =>
      tool.form === "cage"
        ? isWithin(entry, old) || isWithin(old, entry)
        : footprint(entry) === footprint(old),
    );
  const kept = entriesOf(draft, tool).filter((old) => !isReplaced(old));
  // Adding a cage again keeps the sum that was typed.
  const merged = entries.map((entry) => ({
    ...entriesOf(draft, tool).find((old) => footprint(old) === footprint(entry)),
    ...entry,
  }));
  return { ...draft, [tool.rule]: [...kept, ...merged] };
}

/** It throws a sentence for the setter if the selection does not suit the tool, as `keyed` does. */
export const added = (draft: Draft, tool: Tool, selected: number[]): Draft =>
  withEntries(draft, tool, entriesFor(draft, tool, selected));

const MOST_FIGURES = 3;
const MOST_QUADRUPLE_DIGITS = 4;

/** `keys` are all that were pressed since these cells were selected. */
export function keyed(draft: Draft, tool: Tool, selected: number[], keys: string): Draft {
  const last = valueOf(keys.slice(-1));
  if (tool.form === "givens") return withSquares(draft, selected, { value: last, given: true });
  if (tool.form === "regions") return withSquares(draft, selected, { region: last - 1 });
  const names = namesOf(draft, selected);
  const cage =
    tool.form === "cage" &&
    names.length === 1 &&
    entriesOf(draft, tool).find((old) => covers(old, names[0], tool));
  const shown =
    tool.form === "corner"
      ? { values: [...keys.slice(-MOST_QUADRUPLE_DIGITS)].map(valueOf) }
      : { value: String(Number(keys.slice(-MOST_FIGURES))) };
  const entries = cage ? [cage] : entriesFor(draft, tool, selected);
  return withEntries(
    draft,
    tool,
    entries.map((entry) => ({ ...entry, ...shown })),
  );
}

/** The tool's clues that lie on all of the selection or, if none does, on any of it. */
export function erased(draft: Draft, tool: Tool, selected: number[]): Draft {
  if (tool.form === "givens")
    return withSquares(draft, selected, { value: undefined, given: undefined });
  if (tool.form === "regions") return withSquares(draft, selected, { region: undefined });
  const [names, entries] = [namesOf(draft, selected), entriesOf(draft, tool)];
  const [whole, touched] = (["every", "some"] as const).map((how) =>
    entries.filter((entry) => names.length && names[how]((name) => covers(entry, name, tool))),
  );
  const gone = whole.length ? whole : touched;
  return gone.length
    ? { ...draft, [tool.rule]: entries.filter((entry) => !gone.includes(entry)) }
    : draft;
}
