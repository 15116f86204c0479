/** The grid that a player works on, by keyboard, mouse or touch. */
import type { ComponentChild, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { CELLS, COLORS, columnOf, DIGITS, rowOf } from "../game/board";

export interface CellView {
  digit?: string;
  given?: boolean;
  corner?: string;
  centre?: string;
  color?: number;
  inks?: string;
  /** Candidates shown as struck out. */
  struck?: string;
  fault?: "conflict" | "wrong";
}

interface Props {
  label: string;
  cells: CellView[];
  /** The last one has the cursor. */
  selected: number[];
  onSelect(cells: number[]): void;
  onDigit(digit: string, event: KeyboardEvent): void;
  onErase(): void;
  /** A right click on the place of a candidate. */
  onCandidate?(cell: number, digit: string, event: MouseEvent): void;
  highlight?: string;
  /** Whether to shade the cursor's row, column and box. */
  houses?: boolean;
}

/** Rows down and columns across. The grid wraps round, so 8 is one back. */
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
};
const boxOf = (cell: number): number =>
  Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);
const spell = (digits: string): string => [...digits].join(" ");

function describe(
  cell: number,
  { digit, given, corner, centre, color, struck, fault }: CellView,
): string {
  const contents = digit
    ? [given ? `given ${digit}` : digit, fault]
    : [
        "empty",
        centre && `candidates ${spell(centre)}`,
        corner && `corner marks ${spell(corner)}`,
        struck && `struck out ${spell(struck)}`,
      ];
  return [
    `row ${rowOf(cell) + 1}`,
    `column ${columnOf(cell) + 1}`,
    ...contents,
    color && COLORS[color - 1],
  ]
    .filter(Boolean)
    .join(", ");
}

function Marks({ view, highlight }: { view: CellView; highlight?: string }): ComponentChild {
  const { corner = "", centre = "", struck = "", inks } = view;
  const mark = (digit: string, shown = true): JSX.Element => (
    <i
      class={
        shown
          ? [digit === highlight && "lit", struck.includes(digit) && "struck"]
              .filter(Boolean)
              .join(" ")
          : "absent"
      }
      data-digit={digit}
      data-color={
        shown && Number(inks?.[Number(digit) - 1]) ? inks?.[Number(digit) - 1] : undefined
      }
    />
  );

  // Candidates keep their own places unless corner marks need the room.
  if (!corner)
    return <span class="slots">{DIGITS.map((digit) => mark(digit, centre.includes(digit)))}</span>;
  return (
    <>
      <span class="corners">{[...corner].map((digit) => mark(digit))}</span>
      <span class="centre" style={{ "--count": centre.length }}>
        {[...centre].map((digit) => mark(digit))}
      </span>
    </>
  );
}

export function Grid({
  label,
  cells,
  selected,
  onSelect,
  onDigit,
  onErase,
  onCandidate,
  highlight,
  houses,
}: Props): ComponentChild {
  const id = useId();
  const dragged = useRef<number[]>();
  const cursor = selected.at(-1);

  const onKeyDown = (event: KeyboardEvent): void => {
    // The physical key, since Shift and some layouts change what a digit's key writes.
    const digit =
      /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1] ?? /^[1-9]$/.exec(event.key)?.[0];
    if (event.key in MOVES) {
      const [down, across] = MOVES[event.key];
      const next =
        cursor === undefined ? 0 : ((rowOf(cursor) + down) % 9) * 9 + ((cursor + across) % 9);
      onSelect(event.shiftKey ? [...selected.filter((cell) => cell !== next), next] : [next]);
    } else if (digit) onDigit(digit, event);
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) onErase();
    else if (event.key === "a" && (event.ctrlKey || event.metaKey)) onSelect(CELLS);
    else if (event.key === "Escape" && selected.length > 1) onSelect(selected.slice(-1));
    else return;
    event.preventDefault();
  };

  const cellAt = ({ clientX, clientY }: MouseEvent): number | undefined => {
    const found = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
    return found ? Number(found.dataset.cell) : undefined;
  };
  const onPointerDown = (event: PointerEvent): void => {
    const cell = cellAt(event);
    if (cell === undefined || event.button !== 0) return;
    const kept = event.shiftKey || event.ctrlKey || event.metaKey ? selected : [];
    dragged.current = kept.includes(cell)
      ? kept.filter((other) => other !== cell)
      : [...kept, cell];
    onSelect(dragged.current);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (!(event.buttons & 1)) dragged.current = undefined;
    const cell = dragged.current && cellAt(event);
    if (dragged.current && cell !== undefined && !dragged.current.includes(cell))
      onSelect((dragged.current = [...dragged.current, cell]));
  };
  const onContextMenu = (event: MouseEvent): void => {
    const digit = (event.target as HTMLElement).dataset.digit;
    const cell = cellAt(event);
    if (!digit || cell === undefined || !onCandidate) return;
    event.preventDefault();
    onCandidate(cell, digit, event);
  };

  const renderCell = (cell: number): JSX.Element => {
    const view = cells[cell];
    const near =
      houses &&
      selected.length === 1 &&
      cursor !== undefined &&
      [rowOf, columnOf, boxOf].some((houseOf) => houseOf(cell) === houseOf(cursor));
    const classes = [
      "cell",
      view.given && "given",
      view.fault && "faulty",
      near && "near",
      view.digit && view.digit === highlight && "lit",
    ];
    return (
      <div
        role="gridcell"
        id={`${id}-${cell}`}
        class={classes.filter(Boolean).join(" ")}
        data-cell={cell}
        data-color={view.color || undefined}
        aria-selected={selected.includes(cell)}
        aria-label={describe(cell, view)}
      >
        {view.digit || <Marks view={view} highlight={highlight} />}
      </div>
    );
  };
  return (
    <div class="grid-frame">
      <div
        class="grid"
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-multiselectable
        aria-activedescendant={cursor === undefined ? undefined : `${id}-${cursor}`}
        {...{ onKeyDown, onPointerDown, onPointerMove, onContextMenu }}
      >
        {DIGITS.map((_, row) => (
          <div role="row">{CELLS.slice(9 * row, 9 * row + 9).map(renderCell)}</div>
        ))}
      </div>
    </div>
  );
}
