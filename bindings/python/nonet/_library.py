"""Between Python's values and C's: arguments, ownership, statuses and interruption."""

import itertools
import operator
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from ._errors import InputError, LimitError, NonetError
from ._native import ffi as ffi
from ._native import lib as lib

Pointer: TypeAlias = Any

_ERRORS: dict[int, type[Exception]] = {
    lib.NONET_ERROR_MEMORY: MemoryError,
    lib.NONET_ERROR_INPUT: InputError,
    lib.NONET_ERROR_LIMIT: LimitError,
    lib.NONET_ERROR_UNSUPPORTED: InputError,
}


class _Pending(threading.local):
    """An exception cannot cross C, so one that a callback raises waits here."""

    error: BaseException | None = None


_pending = _Pending()


def callback(function: Callable[..., bool]) -> None:
    """Implements the C function of the same name. If it raises, C sees false."""

    def hold(kind: object, error: BaseException, traceback: object) -> None:
        _pending.error = error

    ffi.def_extern(onerror=hold)(function)


@callback
def glue_may_continue() -> bool:
    return _pending.error is None


def must(status: int, message: str | None = None) -> None:
    """Raises what a callback raised during the call, or else the exception for its status."""
    if _pending.error is not None:
        try:
            raise _pending.error
        finally:
            _pending.error = None
    if status != lib.NONET_OK:
        if message is None or status == lib.NONET_ERROR_MEMORY:
            message = text(lib.nonet_status_message(status))
        raise _ERRORS.get(status, NonetError)(message)


def own(pointer: Pointer, free: Callable[[Pointer], None]) -> Pointer:
    """The pointer, to be freed with the last reference to it."""
    if not pointer:
        must(lib.NONET_ERROR_MEMORY)
    return ffi.gc(pointer, free)


def make(kind: str, function: Callable[..., int], *arguments: object) -> Pointer:
    """Calls a function whose last argument receives a new handle, such as a "puzzle"."""
    slot = ffi.new(f"nonet_{kind} **")
    status = function(*arguments, slot)
    handle = ffi.gc(slot[0], getattr(lib, f"nonet_{kind}_free"))
    must(status)
    return handle


def text(pointer: Pointer) -> str:
    """A string that stays the library's. NULL is empty."""
    return str(ffi.string(pointer), "utf-8") if pointer else ""


def take_text(pointer: Pointer) -> str:
    return text(own(pointer, lib.nonet_free))


def listed(item_at: Callable[[int], Pointer]) -> Iterator[Pointer]:
    """The items of a list that ends with NULL."""
    return itertools.takewhile(bool, map(item_at, itertools.count()))


def c_string(name: str, value: str) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    if "\0" in value:
        raise NonetError(f"{name} holds a NUL character")
    return value.encode()


def c_name(keyword: str) -> bytes:
    """The library's name for the setting that a keyword argument stands for."""
    return keyword.replace("_", "-").encode()


def c_setting(name: str, value: str | float) -> bytes:
    """A value as the library's setters read it."""
    if isinstance(value, bool):
        return b"yes" if value else b"no"
    return c_string(name, value if isinstance(value, str) else _number(name, value))


def _number(name: str, value: object) -> str:
    if not isinstance(value, float) and not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a str or a number, not {type(value).__name__}")
    return str(value)


def comma_list(name: str, entries: str | Iterable[str]) -> str:
    if not isinstance(entries, Iterable):
        raise TypeError(f"{name} must be a str or several, not {type(entries).__name__}")
    return entries if isinstance(entries, str) else ",".join(entries)


def c_integer(
    name: str,
    value: int,
    least: int = 0,
    most: int = 2**64 - 1,
    error: type[NonetError] = NonetError,
) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    number = operator.index(value)
    if not least <= number <= most:
        raise error(f"{name} must be from {least} to {most}")
    return number


_WATCHED = own(lib.nonet_options_new(), lib.nonet_options_free)
lib.glue_watch(_WATCHED)


def default_options() -> Pointer:
    """Options under which Ctrl-C stops a call. Python gives signals to the main thread alone."""
    return _WATCHED if threading.current_thread() is threading.main_thread() else ffi.NULL


def new_options() -> Pointer:
    """The default options, in a handle that may be changed."""
    options = own(lib.nonet_options_new(), lib.nonet_options_free)
    if default_options():
        lib.glue_watch(options)
    return options


def set_option(options: Pointer, name: str, value: str | int) -> None:
    status = lib.nonet_options_set(options, c_name(name), c_setting(name, value))
    must(status, f"{name} cannot be {value!r}")
