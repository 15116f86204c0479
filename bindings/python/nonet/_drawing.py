"""Pictures of positions and steps."""

from ._library import Pointer, c_name, c_setting, c_string, lib, must, own, take_text
from ._puzzles import handle_of
from ._steps import proved_step_handle
from ._types import Puzzle, Step


def _new_picture(**settings: str | int | None) -> Pointer:
    picture = own(lib.nonet_picture_new(), lib.nonet_picture_free)
    for name, value in settings.items():
        if value is not None:
            status = lib.nonet_picture_set(picture, c_name(name), c_setting(name, value))
            must(status, f"{name} cannot be {value!r}")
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
) -> str:
    """A position, or a proved step at it, as SVG. The options are those of `nonet draw`."""
    picture = _new_picture(
        style=style, view=view, digit=digit, marks=marks, labels=labels, theme=theme, arrows=arrows
    )
    if step is None:
        must(lib.nonet_picture_draw(picture, handle_of(puzzle)))
    else:
        must(lib.nonet_picture_draw_step(picture, proved_step_handle(puzzle, step)))
    if title is None:
        title = "" if step is None else step.notation
    return take_text(lib.nonet_picture_svg(picture, c_string("title", title)))


def count_arrows(puzzle: Puzzle, step: Step) -> int:
    """How many arrows a proved step's picture has, for showing a chain link by link."""
    picture = _new_picture()
    must(lib.nonet_picture_draw_step(picture, proved_step_handle(puzzle, step)))
    return int(lib.nonet_picture_arrows(picture))
