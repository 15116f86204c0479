/** What a cell shows, to the eye and to a screen reader. */
import type { ComponentChild, JSX } from "preact";
import { cluesAt } from "../language/rules";
import { msg, t } from "../language/words";
import { columnOf, type Geometry, rowOf, valueOf } from "./geometry";

export interface CellView {
  digit?: string;
  given?: boolean;
  /** Each in a place of its own, as on a telephone's keys. */
  candidates?: string;
  /** A player's marks: along the top and bottom edges, and side by side in the middle. */
  corner?: string;
  centre?: string;
  /** Marks shown as struck out, and as faded. */
  struck?: string;
  faded?: string;
  /** From 1; see COLORS. */
  color?: number;
  /** The colour of each digit's mark, a character each. */
  inks?: string;
  fault?: "conflict" | "wrong";
  /** How a hint, or the editor, points at it. */
  pointed?: "look" | "slip" | "spare";
}

export const COLORS = [
  msg("red"),
  msg("orange"),
  msg("yellow"),
  msg("green"),
  msg("teal"),
  msg("blue"),
  msg("violet"),
  msg("grey"),
];

const STATES = {
  conflict: msg("conflict"),
  wrong: msg("wrong"),
  look: msg("look here"),
  slip: msg("slip"),
  spare: msg("spare"),
};

export const classes = (...names: unknown[]): string => names.filter(Boolean).join(" ");
const spell = (digits: string): { digits: string } => ({
  digits: [...digits].map(valueOf).join(" "),
});

export function describe(geometry: Geometry, cell: number, view: CellView): string {
  const { digit, given, corner, color, struck, fault, pointed } = view;
  const candidates = view.candidates || view.centre;
  const contents = digit
    ? [
        given ? t("given {digit}", { digit: valueOf(digit) }) : valueOf(digit),
        fault && t(STATES[fault]),
      ]
    : [
        t("empty"),
        candidates && t("candidates {digits}", spell(candidates)),
        corner && t("corner marks {digits}", spell(corner)),
        struck && t("struck out {digits}", spell(struck)),
      ];
  const place = { row: rowOf(geometry, cell) + 1, column: columnOf(geometry, cell) + 1 };
  return [
    t("row {row}, column {column}", place),
    ...contents,
    ...cluesAt(geometry, cell),
    color && t(COLORS[color - 1]),
    pointed && t(STATES[pointed]),
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  geometry: Geometry;
  view: CellView;
  highlight?: string;
}

export function Marks({ geometry: { digits }, view, highlight }: Props): ComponentChild {
  const { candidates, corner = "", struck = "", faded = "", inks = "" } = view;
  const mark = (digit: string): JSX.Element => (
    <i
      class={classes(
        digit === highlight && "lit",
        struck.includes(digit) && "struck",
        faded.includes(digit) && "faded",
      )}
      data-digit={digit}
      data-value={valueOf(digit)}
      data-color={Number(inks[digits.indexOf(digit)]) || undefined}
    />
  );
  if (candidates !== undefined && !corner)
    return (
      <span class="slots">
        {digits.map((digit) =>
          candidates.includes(digit) ? (
            mark(digit)
          ) : (
            <i class="absent" data-digit={digit} data-value={valueOf(digit)} />
          ),
        )}
      </span>
    );

  // Three bands that never overlap. Corner marks fill the upper one first.
  const centre = [...(candidates ?? view.centre ?? "")];
  const above = Math.max(2, Math.ceil(corner.length / 2));
  const bands = { top: [...corner.slice(0, above)], centre, bottom: [...corner.slice(above)] };
  return Object.entries(bands).map(
    ([band, marks]) =>
      marks.length > 0 && (
        <span class={classes("band", band, !corner && "roomy")} style={{ "--count": marks.length }}>
          {marks.map(mark)}
        </span>
      ),
  );
}
