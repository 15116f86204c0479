"""The library's lists of techniques, levels, symmetries and formats."""

from typing import cast

from ._library import Pointer, ffi, lib, listed, text
from ._types import Format, Level, Technique


def _technique(id: Pointer) -> Technique:
    def info(field: int) -> str:
        return text(lib.nonet_technique_info(id, field))

    return Technique(
        id=text(id),
        names=tuple(info(lib.NONET_TECHNIQUE_NAMES).split(";")),
        family=info(lib.NONET_TECHNIQUE_FAMILY),
        level=cast(Level, info(lib.NONET_TECHNIQUE_LEVEL)),
        assumes=tuple(info(lib.NONET_TECHNIQUE_ASSUMES).split()),
        summary=info(lib.NONET_TECHNIQUE_SUMMARY),
        bounds=info(lib.NONET_TECHNIQUE_BOUNDS),
        example=info(lib.NONET_TECHNIQUE_EXAMPLE),
        by_default=lib.nonet_options_uses(ffi.NULL, id),
    )


def techniques() -> list[Technique]:
    """Every technique, easiest first."""
    return [_technique(id) for id in listed(lib.nonet_technique_id)]


def levels() -> list[Level]:
    """The levels of `grade`, easiest first."""
    return [cast(Level, text(name)) for name in listed(lib.nonet_level_name)]


def symmetries() -> list[str]:
    """The symmetries that `generate` and `minimize` can keep."""
    return [text(name) for name in listed(lib.nonet_symmetry_name)]


def formats() -> list[Format]:
    """The formats of `read`, most of which `write` takes too."""
    return [
        Format(name=text(each.name), summary=text(each.summary), writable=each.writable)
        for each in listed(lib.nonet_format_at)
    ]
