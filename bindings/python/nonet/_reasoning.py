"""Finding steps. Each call hands its keyword arguments on by name, as its `locals()`."""

import dataclasses
import json
from collections.abc import Callable
from typing import Any, TypeVar

from ._library import (
    Pointer,
    c_string,
    comma_list,
    lib,
    make,
    must,
    new_options,
    set_option,
    take_text,
)
from ._positions import to_position
from ._puzzles import handle_of
from ._types import Mistake, Puzzle, Report, Step, TechniqueList, WitnessPart

_Value = TypeVar("_Value", Step, WitnessPart)


def _choose(options: Pointer, choose: Callable[..., int], name: str, chosen: TechniqueList) -> None:
    entries = comma_list(name, chosen)
    if entries or name == "only":
        status = choose(options, c_string(name, entries))
        must(status, f"{name} cannot be {entries!r}: it lists techniques, families and levels")


def _options(
    only: TechniqueList | None,
    with_: TechniqueList,
    without: TechniqueList,
    order: TechniqueList,
    **settings: str | int | None,
) -> Pointer:
    options = new_options()
    if only is not None:
        _choose(options, lib.nonet_options_only, "only", only)
    _choose(options, lib.nonet_options_with, "with_", with_)
    _choose(options, lib.nonet_options_without, "without", without)
    set_option(options, "order", comma_list("order", order))
    for name, value in settings.items():
        if value is not None:
            set_option(options, name, value)
    return options


def _from_json(kind: type[_Value], keys: dict[str, Any]) -> _Value:
    known = (field.name for field in dataclasses.fields(kind) if field.name in keys)
    values: dict[str, Any] = {
        key: tuple(keys[key]) if isinstance(keys[key], list) else keys[key] for key in known
    }
    return kind(**values)


def _to_step(keys: dict[str, Any]) -> Step:
    witness = [_from_json(WitnessPart, part) for part in keys["witness"]]
    return _from_json(Step, {**keys, "witness": witness})


def _report(find: Callable[..., int], puzzle: Puzzle, **keywords: Any) -> Report:
    handle, options = handle_of(puzzle), _options(**keywords)
    document = take_text(lib.nonet_steps_json(make("steps", find, handle, options)))
    keys = json.loads(document)
    mistake = keys.get("mistake")
    return Report(
        kind=keys["kind"],
        position=to_position(handle),
        status=keys["status"],
        message=keys["message"],
        mistake=mistake and Mistake(kind=mistake["kind"], candidate=mistake["candidate"]),
        messages=tuple(keys.get("messages", ())),
        cut_short=tuple(keys.get("cut_short", ())),
        left_out=tuple(keys.get("left_out", ())),
        verdict=keys.get("verdict"),
        reading=keys.get("reading"),
        shortest=keys.get("shortest", False),
        steps=tuple(map(_to_step, keys["steps"])),
        json=document,
    )


def _path(short: bool, **keywords: Any) -> Report:
    return _report(lib.nonet_explain_short if short else lib.nonet_explain, **keywords)


def _hint(to_digit: bool, **keywords: Any) -> Report:
    return _report(lib.nonet_hint_to_digit if to_digit else lib.nonet_hint, **keywords)


def explain(
    puzzle: Puzzle,
    *,
    short: bool = False,
    only: TechniqueList | None = None,
    with_: TechniqueList = (),
    without: TechniqueList = (),
    order: TechniqueList = (),
    notation: str = "forum",
    language: str = "en",
    messages: bool = False,
    effort: int = 1,
    max_length: int | None = None,
    trial_depth: int | None = None,
    trial_rules: str | None = None,
    overlay_level: int | None = None,
    tabling: str | None = None,
) -> Report:
    """The path from the player's position: each step the easiest, or else the `short`est to read.

    The options are those of `nonet explain` and its `--set`.
    """
    return _path(**locals())


def hint(
    puzzle: Puzzle,
    *,
    to_digit: bool = False,
    only: TechniqueList | None = None,
    with_: TechniqueList = (),
    without: TechniqueList = (),
    order: TechniqueList = (),
    notation: str = "forum",
    language: str = "en",
    messages: bool = False,
    effort: int = 1,
    max_length: int | None = None,
    trial_depth: int | None = None,
    trial_rules: str | None = None,
    overlay_level: int | None = None,
    tabling: str | None = None,
) -> Report:
    """An easiest next step, or the steps to the next digit; or else the player's first mistake."""
    return _hint(**locals())


def steps(
    puzzle: Puzzle,
    *,
    sort: str = "technique",
    only: TechniqueList | None = None,
    with_: TechniqueList = (),
    without: TechniqueList = (),
    order: TechniqueList = (),
    notation: str = "forum",
    language: str = "en",
    messages: bool = False,
    effort: int = 1,
    max_length: int | None = None,
    trial_depth: int | None = None,
    trial_rules: str | None = None,
    overlay_level: int | None = None,
    tabling: str | None = None,
) -> Report:
    """Every deduction that each chosen technique can make at this position.

    Nets, whips and braids refute nearly every false candidate, so they run only when named.
    """
    return _report(lib.nonet_find_steps, **locals())
