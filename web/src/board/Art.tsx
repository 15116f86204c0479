/** A variant's lines and clues, as the engine draws them, under and over the app's own cells. */
import type { DrawOptions, Shape } from "nonet";
import type { ComponentChild, JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { local } from "../engine/local";
import { Setup } from "../shell/setup";
import type { Geometry } from "./geometry";

export interface ArtOptions {
  /** In place of the page's. */
  theme?: DrawOptions["theme"];
  /** The numbers of clues to draw faintly. */
  faint?: number[];
}

interface Art {
  under: ComponentChild;
  over: ComponentChild;
  /** Where the cells lie in the picture. */
  place: JSX.CSSProperties;
}

const ink = (rgba: number): string => (rgba ? `#${rgba.toString(16).padStart(8, "0")}` : "none");

function renderShape(shape: Shape, faint: number[]): JSX.Element {
  const { kind, points, size } = shape;
  const [[x, y], ...rest] = points;
  const paint = {
    fill: ink(shape.fill),
    stroke: ink(shape.stroke),
    "stroke-width": shape.strokeWidth,
    "stroke-dasharray": shape.dash || undefined,
    "data-role": shape.role,
    class: faint.includes(shape.clue ?? -1) ? "faint-clue" : undefined,
  };
  if (kind === "circle") return <circle cx={x} cy={y} r={size} {...paint} />;
  if (kind === "box")
    return (
      <rect {...{ x, y }} width={rest[0][0] - x} height={rest[0][1] - y} rx={size} {...paint} />
    );
  if (kind === "text")
    return (
      <text {...{ x, y }} font-size={size} font-weight={shape.bold ? 600 : 400} {...paint}>
        {shape.text}
      </text>
    );
  const path = `M${x} ${y}${kind === "curve" ? "Q" : "L"}${rest.flat().join(" ")}`;
  return <path d={kind === "polygon" ? `${path}Z` : path} {...paint} />;
}

export function useArt({ size, variant }: Geometry, options: ArtOptions = {}): Art | undefined {
  const setup = useContext(Setup);
  const { theme = setup.theme, faint = [] } = options;
  return useMemo(() => {
    if (!variant) return undefined;
    const pictures = (["under", "over"] as const).map((layer) =>
      local.shapes(variant.definition, { layer, theme, labels: false }),
    );
    const [{ size: side, grid }] = pictures;
    const [under, over] = pictures.map(({ shapes }) => (
      <svg class="art" viewBox={`0 0 ${side} ${side}`} aria-hidden>
        {shapes.map((shape) => renderShape(shape, faint))}
      </svg>
    ));
    const share = (length: number): string => `${(100 * length) / side}%`;
    const place = { left: share(grid.left), top: share(grid.top), width: share(grid.cell * size) };
    return { under, over, place };
  }, [variant?.definition, theme, String(faint)]);
}
