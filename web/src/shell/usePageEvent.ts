import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const FIELDS = "select, textarea, input:not([type=checkbox], [type=file])";

/**
 * Hears keys or the clipboard on behalf of an element, wherever the focus is: but not in a field,
 * not behind a dialog, and not what something else has dealt with.
 */
export function usePageEvent<Type extends "keydown" | "copy" | "paste">(
  owner: RefObject<Element>,
  type: Type,
  listener: (event: DocumentEventMap[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: DocumentEventMap[Type]): void => {
      const inFront = (document.querySelector("dialog[open]") ?? document).contains(owner.current);
      const inField = event.target instanceof Element && event.target.closest(FIELDS);
      if (inFront && !inField && !event.defaultPrevented) latest.current(event);
    };
    document.addEventListener(type, listen);
    return () => document.removeEventListener(type, listen);
  }, []);
}
