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

const MARGIN = 8;

/** The least square that holds the shapes, as its corner and side. */
function squareRound(shapes: Shape[]): [number, number, number] {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const ends = shapes.flatMap(({ kind, points, size }) => {
      const reach = MARGIN + (kind === "text" ? size * 0.7 : kind === "circle" ? size : 0);
      return points.flatMap((point) => [point[axis] - reach, point[axis] + reach]);
    });
    return [Math.min(...ends), Math.max(...ends)];
  });
  const side = Math.max(right - left, bottom - top);
  return [(left + right - side) / 2, (top + bottom - side) / 2, side];
}

/** The app says the rules of the whole grid in words, and gives their badges' room to the cells. */
export function useArt({ size, variant }: Geometry, options: ArtOptions = {}): Art | undefined {
  const setup = useContext(Setup);
  const { theme = setup.theme, faint = [] } = options;
  return useMemo(() => {
    if (!variant) return undefined;
    const pictures = (["under", "over"] as const).map((layer) =>
      local.shapes(variant.definition, { layer, theme, labels: false }),
    );
    const [{ grid }] = pictures;
    const layers = pictures.map(({ shapes }) => shapes.filter(({ role }) => role !== "badge"));
    const [x, y, side] = squareRound(layers.flat());
    const [under, over] = layers.map((shapes) => (
      <svg class="art" viewBox={`${x} ${y} ${side} ${side}`} aria-hidden>
        {shapes.map((shape) => renderShape(shape, faint))}
      </svg>
    ));
    const share = (length: number): string => `${(100 * length) / side}%`;
    const place = {
      left: share(grid.left - x),
      top: share(grid.top - y),
      width: share(grid.cell * size),
    };
    return { under, over, place };
  }, [variant?.definition, theme, String(faint)]);
}
