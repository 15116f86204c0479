/** What the player has in hand: the selection, the tool, its colour and a digit. */
import { useState } from "preact/hooks";
import { COLORS } from "../board/Marks";
import type { Tool } from "../game/board";

interface PenState {
  selected: number[];
  tool: Tool;
  /** The colour that Tint gives, from 1. */
  ink: number;
  /** Whether a tap adds to the selection. */
  adding: boolean;
  /** The digit that stays highlighted, and that a tap writes when digits are chosen first. */
  held: string;
}

export interface Pen extends PenState {
  set(changes: Partial<PenState>): void;
  /** Choosing Tint again takes its next colour. */
  choose(tool: Tool): void;
  toggleAdding(): void;
  toggleHeld(digit: string): void;
}

/** A modifier key stands in for the chosen tool. */
export function heldTool({ shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): Tool | undefined {
  if (ctrlKey || metaKey) return "centre";
  if (shiftKey) return "corner";
  return altKey ? "color" : undefined;
}

export function usePen(): Pen {
  const [state, setState] = useState<PenState>({
    selected: [0],
    tool: "digit",
    ink: 1,
    adding: false,
    held: "",
  });
  const { selected, tool, ink, adding, held } = state;
  const set = (changes: Partial<PenState>): void => setState((old) => ({ ...old, ...changes }));
  return {
    ...state,
    set,
    choose: (next) =>
      set(next === "ink" && tool === "ink" ? { ink: (ink % COLORS.length) + 1 } : { tool: next }),
    toggleAdding: () => set({ adding: !adding, selected: adding ? selected.slice(-1) : selected }),
    toggleHeld: (digit) => set({ held: digit === held ? "" : digit }),
  };
}
