/** The choice of what the digit keys write. */
import type { ComponentChild } from "preact";
import { keepFocus } from "../board/Keypad";
import { COLORS, type Tool } from "../game/board";
import { Segments } from "../shell/controls";

const TITLES: Record<Tool, string> = {
  digit: "Digit",
  centre: "Centre",
  corner: "Corner",
  color: "Colour",
  ink: "Tint",
};

export const TOOL_KEYS: Record<string, Tool> = {
  z: "digit",
  x: "centre",
  c: "corner",
  v: "color",
  b: "ink",
};

/** A modifier key stands in for the chosen tool. */
export function heldTool({ shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): Tool | undefined {
  if (shiftKey) return "corner";
  if (ctrlKey || metaKey) return "centre";
  return altKey ? "color" : undefined;
}

interface Props {
  tool: Tool;
  setTool(tool: Tool): void;
  /** The colour that Tint gives, from 1. */
  ink: number;
  setInk(ink: number): void;
}

export function Tools({ tool, setTool, ink, setInk }: Props): ComponentChild {
  return (
    <div class="panel" onMouseDown={keepFocus}>
      <Segments label="What the keys write" choices={TITLES} value={tool} onChange={setTool} />
      {tool === "ink" && (
        <div class="swatches" role="group" aria-label="Colour for candidates">
          {COLORS.map((name, index) => (
            <button
              data-color={index + 1}
              aria-label={name}
              aria-pressed={ink === index + 1}
              onClick={() => setInk(index + 1)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
