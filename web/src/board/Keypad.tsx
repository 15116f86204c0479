import type { ComponentChild } from "preact";
import { t } from "../language/words";
import { Icon } from "../shell/Icon";
import { CLASSIC, type Geometry } from "./geometry";
import { COLORS } from "./Marks";

interface Props {
  geometry?: Geometry;
  onDigit(digit: string): void;
  onErase(): void;
  /** How many of each digit are on the grid. */
  counts?: number[];
  /** Whether the keys stand for colours. */
  colors?: boolean;
  /** The digit that is held, ready to be put in cells. */
  held?: string;
  disabled?: boolean;
}

/** Pressing a key with the pointer leaves the focus on the grid. */
export const keepFocus = (event: Event): void => event.preventDefault();

export function Keypad(props: Props): ComponentChild {
  const { geometry = CLASSIC, onDigit, counts, colors, held, disabled } = props;
  const key = (digit: string, index: number): ComponentChild => {
    const left = counts && Math.max(geometry.size - counts[index], 0);
    const face = colors
      ? { "data-color": index + 1, "aria-label": t(COLORS[index] ?? "") || t("no colour") }
      : {
          class: left === 0 ? "done" : undefined,
          "aria-label": counts && t("{digit}, {left} to place", { digit, left: left ?? 0 }),
        };
    return (
      <button
        {...face}
        disabled={disabled}
        aria-pressed={held === undefined ? undefined : held === digit}
        onClick={() => onDigit(digit)}
      >
        {!colors && digit}
        {(colors || counts) && <small data-text={colors ? digit : left || "✓"} />}
      </button>
    );
  };
  return (
    <div
      class="keypad"
      role="group"
      aria-label={t("Keys")}
      style={{ "--keys": Math.ceil((geometry.size + 1) / 2) }}
      onMouseDown={keepFocus}
    >
      {geometry.digits.map(key)}
      <button class="key" disabled={disabled} onClick={() => props.onErase()}>
        <Icon name="erase" />
        {t("Erase")}
      </button>
    </div>
  );
}
