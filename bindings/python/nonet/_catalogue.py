"""The library's lists of techniques, levels, symmetries and formats."""

from typing import cast

from ._library import Pointer, c_string, ffi, lib, listed, text
from ._types import Format, Level, Technique


def languages() -> list[str]:
    """The codes that `language` can be, with "en" first."""
    return [text(code) for code in listed(lib.nonet_language_code)]


def translate(name: str, language: str) -> str:
    """The name of a level, family or verdict, in one of `languages`."""
    english = c_string("name", name)
    translated = lib.nonet_translate(c_string("language", language), english)
    if translated == ffi.NULL:
        raise ValueError(f"language cannot be {language!r}")
    return text(translated)


def _technique(id: Pointer, language: str) -> Technique:
    def info(field: int) -> str:
        return text(lib.nonet_technique_info(id, field))

    variants = listed(lambda index: lib.nonet_technique_variant(id, index))
    return Technique(
        id=text(id),
        names=tuple(translate(info(lib.NONET_TECHNIQUE_NAMES), language).split(";")),
        family=info(lib.NONET_TECHNIQUE_FAMILY),
        level=cast(Level, info(lib.NONET_TECHNIQUE_LEVEL)),
        assumes=tuple(info(lib.NONET_TECHNIQUE_ASSUMES).split()),
        summary=translate(info(lib.NONET_TECHNIQUE_SUMMARY), language),
        bounds=translate(info(lib.NONET_TECHNIQUE_BOUNDS), language),
        example=info(lib.NONET_TECHNIQUE_EXAMPLE),
        variants=tuple(translate(text(title), language) for title in variants),
        restates=info(lib.NONET_TECHNIQUE_RESTATES),
        builds_on=tuple(info(lib.NONET_TECHNIQUE_BUILDS_ON).replace(",", " ").split()),
        lesson=info(lib.NONET_TECHNIQUE_LESSON),
        by_default=lib.nonet_options_uses(ffi.NULL, id),
    )


def techniques(*, language: str = "en") -> list[Technique]:
    """Every technique, easiest first."""
    return [_technique(id, language) for id in listed(lib.nonet_technique_id)]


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
