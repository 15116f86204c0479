import type { RefObject } from "preact";
import { useListener } from "./useListener";

const FIELDS = "select, textarea, input:not([type=checkbox], [type=file])";
const PRESSABLE = "a, button, input, summary";

/**
 * Hears keys or the clipboard on behalf of an element, wherever the focus is: but not in a field,
 * not behind a dialog, and not what something else has dealt with.
 */
export function usePageEvent<Type extends "keydown" | "copy" | "paste">(
  owner: RefObject<Element>,
  type: Type,
  listener: (event: DocumentEventMap[Type]) => unknown,
): void {
  useListener(document, type, (event: DocumentEventMap[Type]) => {
    const inFront = (document.querySelector("dialog[open]") ?? document).contains(owner.current);
    const inField = event.target instanceof Element && event.target.closest(FIELDS);
    if (inFront && !inField && !event.defaultPrevented) listener(event);
  });
}

/** Keys by names such as "h", "arrowleft" and "ctrl+shift+z". */
export function useShortcuts(owner: RefObject<Element>, keys: Record<string, () => void>): void {
  usePageEvent(owner, "keydown", (event) => {
    const command = (event.ctrlKey || event.metaKey) && (event.shiftKey ? "ctrl+shift+" : "ctrl+");
    const action = keys[(command || "") + event.key.toLowerCase()];
    const pressesControl =
      [" ", "Enter"].includes(event.key) && document.activeElement?.matches(PRESSABLE);
    if (!action || event.altKey || pressesControl) return;
    event.preventDefault();
    action();
  });
}
