import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "./useListener";

/**
 * When a press in one part of a screen makes what is above it grow or shrink, the page scrolls by as
 * much, so that the part stays under the pointer.
 */
export function useHoldStill(screen: RefObject<HTMLElement>): void {
  const held = useRef<{ part: Element; top: number }>();
  const topOf = (part: Element): number => part.getBoundingClientRect().top;
  useListener(
    window,
    "click",
    ({ target }: MouseEvent) => {
      const part = [...(screen.current?.children ?? [])].find((each) =>
        each.contains(target as Node),
      );
      held.current = part && { part, top: topOf(part) };
    },
    { capture: true },
  );
  for (const type of ["wheel", "touchmove", "keydown", "resize"])
    useListener(window, type, () => (held.current = undefined), { passive: true });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      () => held.current && scrollBy(0, topOf(held.current.part) - held.current.top),
    );
    for (const part of screen.current?.children ?? []) observer.observe(part);
    return () => observer.disconnect();
  }, []);
}
