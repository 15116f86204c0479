import type { ComponentChild } from "preact";
import { t } from "../language/words";
import { Icon } from "../shell/Icon";
import { CLASSIC, type Geometry, valueOf } from "./geometry";
import { classes, COLORS } from "./Marks";

interface Props {
  geometry?: Geometry;
  /** The keys, if not the grid's own digits. */
  digits?: string[];
  onDigit(digit: string): void;
  onErase(): void;
  /** How many of each digit are on the grid. */
  counts?: number[];
  /** Whether the keys stand for colours. */
  colors?: boolean;
  /** The digit that is held, ready to be put in cells. */
  held?: string;
  disabled?: boolean;
  /** Whether only Erase has any effect. */
  idle?: boolean;
}

/** With Erase, and at most five across. */
export const keypadRows = (digits: string[]): number =>
  Math.max(Math.ceil((digits.length + 1) / 5), 2);

/** Pressing a key with the pointer leaves the focus on the grid. */
export const keepFocus = (event: Event): void => event.preventDefault();

export function Keypad(props: Props): ComponentChild {
  const { geometry = CLASSIC, onDigit, counts, colors, held, disabled } = props;
  const { digits = geometry.digits } = props;
  const key = (digit: string, index: number): ComponentChild => {
    const value = valueOf(digit);
    const left = counts && Math.max(geometry.size - counts[index], 0);
    const face = colors
      ? { "data-color": index + 1, "aria-label": t(COLORS[index] ?? "") || t("no colour") }
      : {
          class: left === 0 ? "done" : undefined,
          "aria-label": counts && t("{digit}, {left} to place", { digit: value, left: left ?? 0 }),
        };
    return (
      <button
        {...face}
        disabled={disabled || props.idle}
        aria-pressed={held === undefined ? undefined : held === digit}
        onClick={() => onDigit(digit)}
      >
        {!colors && value}
        {(colors || counts) && <small data-text={colors ? value : left || "✓"} />}
      </button>
    );
  };
  return (
    <div
      class={classes("keypad", digits.length > 10 && "wide")}
      role="group"
      aria-label={t("Keys")}
      style={{ "--keys": Math.ceil((digits.length + 1) / keypadRows(digits)) }}
      onMouseDown={keepFocus}
    >
      {digits.map(key)}
      <button class="key" disabled={disabled} onClick={() => props.onErase()}>
        <Icon name="erase" />
        {t("Erase")}
      </button>
    </div>
  );
}
