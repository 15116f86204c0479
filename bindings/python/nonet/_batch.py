"""Brute force on many puzzles, with no Python run for any that is a bare line."""

import itertools
import mmap
import operator
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, overload

from ._errors import InputError
from ._library import Pointer, default_options, ffi, lib, must, own
from ._puzzles import handle_of
from ._reader import Reader, Text
from ._solving import VERDICTS, count_limits, solve_limits, to_answer
from ._types import Answer, Puzzle, Verdict

# Enough for the wait for the interpreter lock between two groups to be small beside their work.
_GROUP_SIZE = 1 << 15
_SEPARATOR = "\n\0"
_ANSWER_SIZE = ffi.sizeof("nonet_answer")


def _column(answers: memoryview, field: str, code: Any) -> list[int]:
    """One field of every answer, whose C type has this code in the module struct."""
    numbers = answers.cast(code)
    first = ffi.offsetof("nonet_answer", field) // numbers.itemsize
    return numbers[first :: _ANSWER_SIZE // numbers.itemsize].tolist()


class Answers(Sequence[Answer]):
    """What `solve_many` found, in order. An `Answer` is made only when it is asked for."""

    __slots__ = ("_bytes", "_each")

    def __init__(self, _bytes: bytes | memoryview) -> None:
        self._bytes = memoryview(_bytes)
        self._each = ffi.from_buffer("nonet_answer[]", _bytes)

    def __len__(self) -> int:
        return len(self._each)

    @overload
    def __getitem__(self, index: int) -> Answer: ...

    @overload
    def __getitem__(self, index: slice) -> list[Answer]: ...

    def __getitem__(self, index: int | slice) -> Answer | list[Answer]:
        if isinstance(index, slice):
            return [to_answer(self._each[place]) for place in range(len(self))[index]]
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError("there is no answer with that index")
        return to_answer(self._each[index % len(self)])

    def __iter__(self) -> Iterator[Answer]:
        return map(to_answer, self._each)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Answers):
            return NotImplemented
        return self._bytes == other._bytes

    def __reduce__(self) -> tuple[type["Answers"], tuple[bytes]]:
        return Answers, (self._bytes.tobytes(),)

    def __repr__(self) -> str:
        return f"<Answers for {len(self)} puzzle{'' if len(self) == 1 else 's'}>"

    def verdicts(self) -> list[Verdict]:
        """Every verdict, several times as fast as from each `Answer`."""
        return [VERDICTS[number] for number in _column(self._bytes, "verdict", "I")]

    def solutions(self) -> list[str | None]:
        """Every solution, likewise."""
        chars = str(self._bytes, "latin-1")
        starts = range(ffi.offsetof("nonet_answer", "solution"), len(chars), _ANSWER_SIZE)
        return [None if chars[start] == "\0" else chars[start : start + 81] for start in starts]


def _add_text(batch: Pointer, text: Text) -> None:
    with Reader(text) as reader:
        for kind in reader.records(batch):
            message = f"line {reader.line()}: {reader.remark()}"
            if kind == lib.NONET_RECORD_ERROR:
                raise InputError(message, batch.count + batch.waiting, reader.line())
            warnings.warn(message, stacklevel=4)
        must(lib.glue_batch_flush(batch))
    if not batch.count and (text.strip() if isinstance(text, str) else re.search(rb"\S", text)):
        raise InputError("no puzzle found")


def _joined(group: list[Any]) -> bytes:
    try:
        return _SEPARATOR.join([*group, ""]).encode()
    except (TypeError, UnicodeEncodeError):
        return _joined([each if isinstance(each, str) and each.isascii() else "" for each in group])


def _add_group(batch: Pointer, group: list[Puzzle]) -> None:
    first = batch.count
    texts = _joined(group)
    left = ffi.new("size_t *")
    must(lib.glue_batch_add_texts(batch, texts, len(texts), len(group), left))
    if not left[0]:
        return
    for index, puzzle in enumerate(group, first):
        answer = batch.answers + index
        if not answer.unreadable:
            continue
        try:
            handle = handle_of(puzzle)
        except InputError as error:
            raise InputError(f"puzzle {index}: {error}", index, error.line) from None
        except TypeError as error:
            raise TypeError(f"puzzle {index}: {error}") from None
        must(lib.nonet_solve(handle, ffi.addressof(batch, "limits"), batch.watch, answer))


def _search(puzzles: Iterable[Puzzle] | Text, limits: Pointer) -> memoryview:
    batch = own(lib.glue_batch_new(limits[0], default_options()), lib.glue_batch_free)
    if isinstance(puzzles, str | bytes | bytearray | memoryview | mmap.mmap):
        _add_text(batch, puzzles)
    else:
        rest = iter(puzzles)
        while group := list(itertools.islice(rest, _GROUP_SIZE)):
            _add_group(batch, group)
    answers, batch.answers = batch.answers, ffi.NULL
    return memoryview(ffi.buffer(ffi.gc(answers, lib.free), batch.count * _ANSWER_SIZE))


def solve_many(
    puzzles: Iterable[Puzzle] | Text, *, first: bool = False, max_guesses: int | None = None
) -> Answers:
    """As `solve`, for each of some puzzles or for each puzzle of a text or a file's contents.

    The first that cannot be read raises an InputError, with its `index`.
    """
    return Answers(_search(puzzles, solve_limits(first, max_guesses)))


def count_many(puzzles: Iterable[Puzzle] | Text, *, limit: int = 1_000_000) -> list[int]:
    """As `count`, for the puzzles that `solve_many` takes."""
    return _column(_search(puzzles, count_limits(limit)), "count", "Q")
