"""Pictures of positions and steps."""

from typing import Final

from ._library import (
    Pointer,
    c_name,
    c_setting,
    c_string,
    ffi,
    lib,
    listed,
    must,
    own,
    take_text,
    text,
)
from ._puzzles import handle_of
from ._steps import proved_step_handle
from ._types import Picture, Puzzle, Shape, Step

_SHAPE_KINDS: Final = ("box", "circle", "line", "curve", "polygon", "text")


def _drawn(puzzle: Puzzle, step: Step | None, **settings: str | int | None) -> Pointer:
    picture = own(lib.nonet_picture_new(), lib.nonet_picture_free)
    for name, value in settings.items():
        if value is not None:
            status = lib.nonet_picture_set(picture, c_name(name), c_setting(name, value))
            must(status, f"{name} cannot be {value!r}")
    if step is None:
        status = lib.nonet_picture_draw(picture, handle_of(puzzle))
        must(status, f"digit cannot be {settings.get('digit')!r}")
    else:
        status = lib.nonet_picture_draw_step(picture, proved_step_handle(puzzle, step))
        must(status, f"the step has no case {settings.get('case')}")
    return picture


def draw(
    puzzle: Puzzle,
    step: Step | None = None,
    *,
    title: str | None = None,
    style: str = "grid",
    view: str = "rc",
    digit: int | None = None,
    marks: bool | None = None,
    labels: bool = True,
    theme: str = "light",
    arrows: int | None = None,
    case: int | None = None,
    numerals: str = "numbers",
    layer: str = "all",
) -> str:
    """A position, or a proved step at it, as SVG. The options are those of `nonet draw`."""
    settings = dict(locals())
    del settings["title"]
    picture = _drawn(**settings)
    if title is None:
        title = "" if step is None else step.notation
    return take_text(lib.nonet_picture_svg(picture, c_string("title", title)))


def _to_shape(shape: Pointer) -> Shape:
    return Shape(
        kind=_SHAPE_KINDS[int(shape.kind)],
        role=text(shape.role),
        points=tuple((shape.x[i], shape.y[i]) for i in range(shape.point_count)),
        size=shape.size,
        fill=shape.fill,
        stroke=shape.stroke,
        stroke_width=shape.stroke_width,
        dash=shape.dash,
        bold=shape.bold,
        text=text(shape.text),
        clue=shape.clue if shape.clue >= 0 else None,
    )


def shapes(
    puzzle: Puzzle,
    step: Step | None = None,
    *,
    style: str = "grid",
    view: str = "rc",
    digit: int | None = None,
    marks: bool | None = None,
    labels: bool = True,
    theme: str = "light",
    arrows: int | None = None,
    case: int | None = None,
    numerals: str = "numbers",
    layer: str = "all",
) -> Picture:
    """The picture of `draw` as shapes with roles, for drawing it in a style of one's own."""
    picture = _drawn(**locals())
    each = listed(lambda index: lib.nonet_picture_shape(picture, index))
    corner = ffi.new("int[2]")
    side = lib.nonet_picture_grid(picture, corner, corner + 1)
    return Picture(
        size=lib.nonet_picture_size(picture),
        shapes=tuple(map(_to_shape, each)),
        grid=(corner[0], corner[1], side),
    )


def count_arrows(puzzle: Puzzle, step: Step, *, case: int | None = None) -> int:
    """How many arrows a proved step's picture has, for showing a chain link by link."""
    return int(lib.nonet_picture_arrows(_drawn(puzzle, _required(step), case=case)))


def count_cases(puzzle: Puzzle, step: Step) -> int:
    """How many cases a proved step has, for drawing one at a time; or 0."""
    return int(lib.nonet_picture_cases(_drawn(puzzle, _required(step))))


def _required(step: Step | None) -> Step:
    if step is None:
        raise TypeError("a step must be a Step, not NoneType")
    return step
