"""Handing a step back to the library, to be checked, applied or worded."""

from collections.abc import Callable, Iterable

from ._errors import InputError
from ._library import (
    Pointer,
    c_integer,
    c_setting,
    c_string,
    ffi,
    lib,
    make,
    must,
    new_options,
    set_option,
    take_text,
    text,
)
from ._positions import to_position
from ._puzzles import handle_of
from ._types import Position, Puzzle, Step, Verification, WitnessPart

_STEP_LISTS = ("place", "eliminate", "truths", "links", "cells", "assumes", "clues")
_LACKS_MEMORY = "cannot be checked for lack of memory"
_PART_LISTS = ("candidates", "cells", "houses", "digits", "constraints", "numbers")


def _add_lists(
    handle: Pointer, add: Callable[..., int], source: Step | WitnessPart, keys: Iterable[str]
) -> None:
    for key in keys:
        for entry in getattr(source, key):
            status = add(handle, key.encode(), c_setting(key, entry))
            must(status, f"{entry!r} cannot be among a step's {key}")


def _step_handle(puzzle: Pointer, step: Step, options: Pointer = ffi.NULL) -> Pointer:
    if not isinstance(step, Step):
        raise TypeError(f"a step must be a Step, not {type(step).__name__}")
    technique = c_string("technique", step.technique)
    if not lib.nonet_technique_info(technique, lib.NONET_TECHNIQUE_FAMILY):
        raise InputError(f"no technique has the id {step.technique!r}")
    handle = make("step", lib.nonet_step_new, puzzle, technique, options)
    _add_lists(handle, lib.nonet_step_add, step, _STEP_LISTS)
    for part in step.witness:
        role, index = (
            c_string("role", part.role),
            c_integer("index", part.index, 0, 2**31 - 1, InputError),
        )
        status = lib.nonet_step_begin_part(handle, role, index)
        if status == lib.NONET_ERROR_ARGUMENT:
            raise InputError(f"no part of a witness has the role {part.role!r}")
        must(status)
        _add_lists(handle, lib.nonet_step_add_to_part, part, _PART_LISTS)
    return handle


def _fault_of(handle: Pointer) -> str:
    """The library has no status to return here, so it names a lack of memory as the fault."""
    fault = text(lib.nonet_step_verify(handle))
    if fault == _LACKS_MEMORY:
        must(lib.NONET_ERROR_MEMORY)
    return fault


def proved_step_handle(puzzle: Puzzle, step: Step, options: Pointer = ffi.NULL) -> Pointer:
    handle = _step_handle(handle_of(puzzle), step, options)
    if fault := _fault_of(handle):
        raise InputError(f"the step {fault}")
    return handle


def verify(puzzle: Puzzle, step: Step) -> Verification:
    """Whether a step is proved at this position. The solution is never used."""
    handle = _step_handle(handle_of(puzzle), step)
    _add_lists(handle, lib.nonet_step_add, step, ["blockers"])
    fault = _fault_of(handle)
    if not fault and step.size not in (0, lib.nonet_step_size(handle)):
        fault = "misstates its size"
    return Verification(proved=not fault, fault=fault or None)


def apply(puzzle: Puzzle, step: Step) -> Position:
    """The position after a step's deductions, which are made as a player would, proved or not."""
    handle = handle_of(puzzle)
    lib.nonet_step_apply(_step_handle(handle, step), handle)
    return to_position(handle)


def where(puzzle: Puzzle, step: Step, *, language: str = "en") -> str:
    """Where to look for a step at this position, without its result."""
    options = new_options()
    set_option(options, "language", language)
    handle = proved_step_handle(puzzle, step, options)
    return take_text(lib.nonet_step_text(handle, lib.NONET_TEXT_WHERE))


def notate(puzzle: Puzzle, step: Step, notation: str) -> str:
    """A step at this position, in another notation."""
    options = new_options()
    set_option(options, "notation", notation)
    handle = proved_step_handle(puzzle, step, options)
    return take_text(lib.nonet_step_text(handle, lib.NONET_TEXT_NOTATION))
