/** Pictures of positions and steps, as SVG or as shapes. */
import { boolean, checked, int, object, settingsOf, string } from "./arguments.js";
import type { Library } from "./library.js";
import type { DrawOptions } from "./options.js";
import { provedHandle, TEXT } from "./steps.js";
import type { Picture, Shape, Step } from "./types.js";

/** The members of nonet_shape_kind, and the offsets of nonet_shape on wasm32. */
const KINDS = ["box", "circle", "line", "curve", "polygon", "text"] as const;
const SHAPE = {
  kind: 0,
  count: 4,
  x: 8,
  y: 44,
  size: 80,
  fill: 84,
  stroke: 88,
  width: 92,
  dash: 96,
  bold: 100,
  text: 101,
  role: 108,
  clue: 112,
};

const PICTURE_RULES = {
  step: object,
  title: string,
  style: string,
  view: string,
  digit: int,
  marks: boolean,
  labels: boolean,
  theme: string,
  numerals: string,
  layer: string,
  arrows: int,
  case: int,
};

/** A drawn nonet_picture, and its title. */
function drawn(library: Library, puzzle: number, options: DrawOptions): [number, string | null] {
  const { step, title, ...settings } = checked(options, PICTURE_RULES);
  const picture = library.own(library.call("picture_new"), "picture_free");
  for (const setting of settingsOf(settings)) library.must("picture_set", picture, ...setting);
  if (!step) {
    library.must("picture_draw", picture, puzzle);
    return [picture, title ?? null];
  }
  const handle = provedHandle(library, puzzle, step);
  library.must("picture_draw_step", picture, handle);
  return [picture, title ?? library.text("step_text", handle, TEXT.notation)];
}

export function draw(library: Library, puzzle: number, options: DrawOptions): string {
  return library.text("picture_svg", ...drawn(library, puzzle, options));
}

function shapeAt(library: Library, at: number): Shape {
  const signed = (offset: number): number => library.word(at + offset) | 0;
  return {
    kind: KINDS[signed(SHAPE.kind)],
    role: library.read(library.word(at + SHAPE.role)),
    points: Array.from({ length: signed(SHAPE.count) }, (_, nth) => [
      signed(SHAPE.x + 4 * nth),
      signed(SHAPE.y + 4 * nth),
    ]),
    size: signed(SHAPE.size),
    fill: library.word(at + SHAPE.fill),
    stroke: library.word(at + SHAPE.stroke),
    strokeWidth: signed(SHAPE.width),
    dash: signed(SHAPE.dash),
    bold: library.bytes(at + SHAPE.bold, 1)[0] !== 0,
    text: library.read(at + SHAPE.text),
    ...(signed(SHAPE.clue) < 0 ? {} : { clue: signed(SHAPE.clue) }),
  };
}

export function shapes(library: Library, puzzle: number, options: DrawOptions): Picture {
  const [picture] = drawn(library, puzzle, options);
  const found: Shape[] = [];
  for (let at; (at = library.call("picture_shape", picture, found.length));)
    found.push(shapeAt(library, at));
  const corner = library.allocate(8);
  const cell = library.call("picture_grid", picture, corner, corner + 4);
  const grid = { left: library.word(corner), top: library.word(corner + 4), cell };
  return { size: library.call("picture_size", picture), shapes: found, grid };
}

export function count(
  library: Library,
  puzzle: number,
  what: "arrows" | "cases",
  step: Step,
  options: Pick<DrawOptions, "case">,
): number {
  object(step, "step");
  const [picture] = drawn(library, puzzle, { ...checked(options, { case: int }), step });
  return library.call(`picture_${what}`, picture);
}
