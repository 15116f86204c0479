/** A picture of the engine's, and a key to just the marks that are in it. */
import type { ComponentChild } from "preact";
import { msg, t } from "../language/words";

const RING = "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0";
const TILE = "M2 2h16v16H2z";
const SMALL_TILE = "M4 4h12v12H4z";
const STRIP = "M1 5h18v10H1z";
const ARROW = "M1 10h17";

interface Entry {
  words: string;
  path: string;
  /** How opaque its inside is. */
  fill?: number;
  dashed?: boolean;
}

/** By the role that the engine gives each shape. */
const ENTRIES: Record<string, Entry> = {
  truth: { words: msg("house to look at"), path: STRIP, fill: 0.15 },
  link: { words: msg("holds the digit at most once"), path: STRIP, fill: 0.15, dashed: true },
  emptied: { words: msg("left with nothing"), path: STRIP, fill: 0.15 },
  set: { words: msg("cells of the pattern"), path: TILE, fill: 0.2 },
  member: { words: msg("in the pattern"), path: RING, fill: 0.25 },
  blocker: { words: msg("rules out cells"), path: RING },
  hatch: { words: msg("ruled out"), path: "M4 4l12 12M16 4L4 16" },
  assumed: { words: msg("supposed true"), path: SMALL_TILE, fill: 1 },
  on: { words: msg("true in this case"), path: RING, fill: 1 },
  off: { words: msg("false in this case"), path: RING },
  strong: { words: msg("strong link: at least one is true"), path: ARROW },
  weak: { words: msg("weak link: at most one is true"), path: ARROW, dashed: true },
  group: { words: msg("group: acts as one"), path: STRIP, fill: 0.25 },
  color: { words: msg("circles and squares are opposite colours"), path: RING, fill: 1 },
  bonus: { words: msg("follows from a colour"), path: RING, dashed: true },
  guardian: { words: msg("the one to watch"), path: "M10 1l9 9-9 9-9-9z", fill: 0.25 },
  eliminated: { words: msg("eliminated"), path: `${RING}M4 16L16 4`, fill: 0.15 },
  placed: { words: msg("placed"), path: `${RING}M6 10a4 4 0 1 0 8 0a4 4 0 1 0-8 0` },
};

export function Key({ svg = "" }: { svg?: string }): ComponentChild {
  const picture = new DOMParser().parseFromString(svg || "<svg/>", "image/svg+xml");
  const entries = Object.entries(ENTRIES).map(([role, { words, path, fill = 0, dashed }]) => {
    const shape = picture.querySelector(`[data-role="${role}"][stroke]`);
    const ink = shape?.getAttribute("stroke") ?? undefined;
    return (
      shape && (
        <li>
          <svg viewBox="0 0 20 20" aria-hidden stroke={ink} fill={ink} fill-opacity={fill}>
            <path d={path} stroke-width="1.6" stroke-dasharray={dashed ? "3 2" : undefined} />
          </svg>
          {t(words)}
        </li>
      )
    );
  });
  return (
    <ul class="picture-key" aria-label={t("Key to the picture")}>
      {entries}
    </ul>
  );
}

/** It goes in an image, so nothing in it can act as markup on the page. */
export const Drawing = ({ svg, label }: { svg?: string; label: string }): ComponentChild => (
  <div class="picture">
    {svg && <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} />}
  </div>
);
