"""The course."""

import json
from typing import Any

from ._library import Pointer, c_integer, c_string, ffi, lib, listed, must, own, take_text
from ._types import Lesson, LessonBlock, LessonFrame


def _block(fields: dict[str, Any]) -> LessonBlock:
    for key in ("place", "eliminate"):
        fields[key] = tuple(fields.get(key, ()))
    fields["frames"] = tuple(LessonFrame(**frame) for frame in fields.get("frames", ()))
    return LessonBlock(**fields)


def _lesson(id: Pointer) -> Lesson:
    fields = json.loads(take_text(lib.nonet_lesson_json(id)))
    fields["techniques"] = tuple(fields["techniques"])
    fields["blocks"] = tuple(map(_block, fields["blocks"]))
    return Lesson(**fields)


def lessons() -> list[Lesson]:
    """The course, in order. It is in English."""
    return [_lesson(id) for id in listed(lib.nonet_lesson_id)]


def draw_lesson(id: str, frame: int, *, theme: str = "light") -> str:
    """A frame of a lesson, by its number, as SVG."""
    picture = own(lib.nonet_picture_new(), lib.nonet_picture_free)
    status = lib.nonet_picture_set(picture, b"theme", c_string("theme", theme))
    must(status, f"theme cannot be {theme!r}")
    status = lib.nonet_picture_draw_lesson(
        picture, c_string("id", id), c_integer("frame", frame, 1, 2**31 - 1)
    )
    must(status, f"no lesson {id!r} has a frame {frame}")
    return take_text(lib.nonet_picture_svg(picture, ffi.NULL))
