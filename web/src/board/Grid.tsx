/** The grid that a player works on, by keyboard, mouse or touch. */
import type { ComponentChild, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { usePageEvent } from "../shell/usePageEvent";
import { type ArtOptions, useArt } from "./Art";
import { CLASSIC, columnOf, type Geometry, rowOf, valueOf } from "./geometry";
import { type CellView, classes, describe, Marks } from "./Marks";
import { seenFrom } from "./seen";

export type { CellView };

interface Look {
  label: string;
  geometry?: Geometry;
  cells: CellView[];
  /** The last one has the cursor. */
  selected?: number[];
  highlight?: string;
  /** Whether to shade the cells that the cursor sees. */
  houses?: boolean;
  /** Whether to number the rows and columns. */
  labels?: boolean;
  art?: ArtOptions;
}

interface Props extends Look {
  selected: number[];
  onSelect(cells: number[]): void;
  onDigit(digit: string, event: KeyboardEvent): void;
  /** The keys that count as digits, if not the grid's own. */
  digits?: string[];
  /** Backspace, Delete, 0 or a full stop. */
  onErase(key: string): void;
  /** A press and release on one cell. */
  onTap?(cell: number): void;
  /** A right click on a mark, or on its place. */
  onCandidate?(cell: number, digit: string, event: MouseEvent): void;
  /** Whether a press adds to the selection, as it does with Shift. */
  adding?: boolean;
  /** Whether it is what the screen or dialog is for, and so takes keys wherever the focus is. */
  main?: boolean;
}

/** Rows down and columns across. */
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The grid wraps round. */
function moved(geometry: Geometry, cell: number, [down, across]: [number, number]): number {
  const { size } = geometry;
  const wrapped = (line: number): number => (line + size) % size;
  return wrapped(rowOf(geometry, cell) + down) * size + wrapped(columnOf(geometry, cell) + across);
}

/**
 * By the physical key first, since Shift and some layouts change what a digit's key writes. A letter
 * with Ctrl stays the command that it is.
 */
function digitOf(digits: string[], event: KeyboardEvent): string | undefined {
  const physical = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? "";
  const isCommand = (event.ctrlKey || event.metaKey) && /\D/.test(event.key);
  return [physical, isCommand ? "" : event.key.toUpperCase()].find((each) => digits.includes(each));
}

/** A drag passes over a cell's corners without taking it, so that it can run diagonally. */
function isWellInside(element: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, top, width } = element.getBoundingClientRect();
  return Math.hypot(clientX - left - width / 2, clientY - top - width / 2) < width * 0.48;
}

/** How many places a cell has across, for its candidates. */
const slotsAcross = ({ size }: Geometry): number => Math.ceil(Math.sqrt(size));

/** A grid to look at. Other properties go to its element. */
export function GridView({
  label,
  geometry = CLASSIC,
  cells,
  selected = [],
  highlight,
  houses,
  labels,
  art: artOptions,
  element,
}: Look & { element?: JSX.HTMLAttributes<HTMLDivElement> }): ComponentChild {
  const id = useId();
  const art = useArt(geometry, artOptions);
  const { size, regions, variant } = geometry;
  const caged = variant?.clues.some(({ rule }) => rule === "killercage");
  const lines = geometry.cells.slice(0, size);
  const cursor = selected.at(-1);
  const from = houses && selected.length === 1 ? cursor : undefined;
  const near = useMemo(
    () => (from === undefined ? [] : seenFrom(geometry, from)),
    [variant?.definition, from],
  );
  const renderCell = (cell: number): JSX.Element => {
    const view = cells[cell];
    return (
      <div
        role="gridcell"
        id={`${id}-${cell}`}
        class={classes(
          "cell",
          view.given && "given",
          view.fault && "faulty",
          view.pointed,
          near.includes(cell) && "near",
          view.digit && view.digit === highlight && "lit",
          regions[cell] !== regions[cell + 1] && "edge-right",
          regions[cell] !== regions[cell + size] && "edge-below",
        )}
        data-cell={cell}
        data-color={view.color || undefined}
        aria-selected={selected.includes(cell)}
        aria-label={describe(geometry, cell, view)}
      >
        {view.digit ? valueOf(view.digit) : <Marks {...{ geometry, view, highlight }} />}
      </div>
    );
  };
  return (
    <div
      class={classes(
        "grid-frame",
        labels && "labelled",
        art && "drawn",
        caged && "caged",
        size > 9 && "wide",
      )}
      style={{ "--size": size, "--slots": slotsAcross(geometry) }}
    >
      {labels &&
        ["across", "down"].map((way) => (
          <div class={`labels ${way}`} aria-hidden>
            {lines.map((line) => (
              <span>{line + 1}</span>
            ))}
          </div>
        ))}
      {art?.under}
      <div class="grid-box" style={art?.place}>
        <div
          class="grid"
          role="grid"
          aria-label={label}
          aria-activedescendant={cursor === undefined ? undefined : `${id}-${cursor}`}
          {...element}
        >
          {lines.map((row) => (
            <div role="row">{lines.map((column) => renderCell(row * size + column))}</div>
          ))}
        </div>
      </div>
      {art?.over}
    </div>
  );
}

export function Grid(props: Props): ComponentChild {
  const { geometry = CLASSIC, selected, onSelect, onCandidate, main } = props;
  const ref = useRef<HTMLDivElement>(null);
  const pressed = useRef<{ start: number; cells: number[]; dragged?: boolean }>();
  const cursor = selected.at(-1);
  const focus = (): void => ref.current?.focus({ preventScroll: true });
  useLayoutEffect(() => void (main && focus()), [main]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey;
    const digit = digitOf(props.digits ?? geometry.digits, event);
    if (key in MOVES && !event.altKey) {
      const next = cursor === undefined ? 0 : moved(geometry, cursor, MOVES[key]);
      onSelect(shiftKey ? [...selected.filter((cell) => cell !== next), next] : [next]);
    } else if (key === "a" && command) onSelect(geometry.cells);
    else if (digit) props.onDigit(digit, event);
    else if (["Backspace", "Delete", "0", "."].includes(key) && !command) props.onErase(key);
    else if (key === "Escape" && selected.length > 1) onSelect(selected.slice(-1));
    else return;
    event.preventDefault();
    focus();
  };
  usePageEvent(ref, "keydown", (event) => main && onKeyDown(event));

  const elementAt = ({ clientX, clientY }: MouseEvent): HTMLElement | undefined => {
    const found = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
    return found && ref.current?.contains(found) ? found : undefined;
  };
  const cellAt = (event: MouseEvent): number => Number(elementAt(event)?.dataset.cell ?? -1);
  const onPointerDown = (event: PointerEvent): void => {
    const cell = cellAt(event);
    if (cell < 0 || event.button !== 0) return;
    const adds = props.adding || event.shiftKey || event.ctrlKey || event.metaKey;
    const kept = adds ? selected : [];
    const cells = kept.includes(cell) ? kept.filter((other) => other !== cell) : [...kept, cell];
    pressed.current = { start: cell, cells };
    onSelect(cells);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (!(event.buttons & 1)) pressed.current = undefined;
    const press = pressed.current;
    const under = press && elementAt(event);
    const cell = under && isWellInside(under, event) ? cellAt(event) : -1;
    if (!press || cell < 0 || cell === press.start || press.cells.includes(cell)) return;
    pressed.current = { ...press, cells: [...press.cells, cell], dragged: true };
    onSelect(pressed.current.cells);
  };
  const onPointerUp = (): void => {
    if (pressed.current && !pressed.current.dragged) props.onTap?.(pressed.current.start);
    pressed.current = undefined;
  };
  const onContextMenu = (event: MouseEvent): void => {
    const element = elementAt(event);
    if (!element || !onCandidate) return;
    event.preventDefault();
    // A finger that rests on a cell brings the same event, and aims at no mark.
    if ((event as PointerEvent).pointerType === "touch") return;
    const { left, top, width } = element.getBoundingClientRect();
    const across = slotsAcross(geometry);
    const slot = (offset: number): number => Math.floor((offset / width) * across);
    const digit =
      (event.target as HTMLElement).dataset.digit ??
      geometry.digits[slot(event.clientY - top) * across + slot(event.clientX - left)];
    if (digit) onCandidate(cellAt(event), digit, event);
  };
  const element = {
    ref,
    tabIndex: 0,
    "aria-multiselectable": true,
    "data-main": main || undefined,
    ...{ onKeyDown, onPointerDown, onPointerMove, onPointerUp, onContextMenu },
  };
  return <GridView {...props} element={element} />;
}
