import type { ComponentChild } from "preact";

const BOX = "M4 4h16v16H4z";

/** Strokes on a square of 24. A stroke of no length is a dot. */
const PATHS = {
  digit: `${BOX}M10 10l2.5-2v8`,
  centre: `${BOX}M8.5 12h0M12 12h0M15.5 12h0`,
  corner: `${BOX}M8 8h0M16 8h0M8 16h0`,
  color: `${BOX}M4 12l8-8M4 20L20 4M12 20l8-8`,
  ink: "M12 4c3 4 6 7 6 10a6 6 0 0 1-12 0c0-3 3-6 6-10z",
  erase: "M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  select: "M4 4h6v6H4zM14 14h6v6h-6zM17 4v6M14 7h6",
  auto: "M6 6h0M12 6h0M18 6h0M6 12h0M12 12h0M18 12h0M6 18h0M12 18h0M18 18h0",
  more: "M5 12h0M12 12h0M19 12h0",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  add: "M12 5v14M5 12h14",
  blank: "M4 11v5h16v-5",
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ComponentChild {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
