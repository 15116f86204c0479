"""Brute force on many puzzles, with no Python run for any that is a bare line."""

import itertools
import mmap
import operator
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias, overload

from ._errors import InputError
from ._library import Pointer, default_options, ffi, lib, must, own
from ._puzzles import handle_of
from ._reader import Reader, Text
from ._solving import VERDICTS, count_limits, search, solve_limits
from ._types import Answer, Puzzle, Verdict

# Enough for the wait for the interpreter lock between two groups to be small beside their work.
_GROUP_SIZE = 1 << 15
_DIGITS_PER_ANSWER = 2 * lib.GLUE_ANSWER_SIZE
_ANSWERS_PER_PAGE = 1024
_VERDICT_OF_DIGIT = {f"{number:x}": verdict for number, verdict in VERDICTS.items()}

# What holds a variant's place among the packed answers. It is a conflict, and so takes no time.
_PLACEHOLDER = "1" * 81
_Found: TypeAlias = dict[int, tuple[Answer, int]]


def _unpack(digits: str) -> Answer:
    solution = None if digits[0] == "0" else digits[:81]
    return Answer(verdict=_VERDICT_OF_DIGIT[digits[81]], solution=solution)


class Answers(Sequence[Answer]):
    """What `solve_many` found, in order. An `Answer` is made only when it is asked for."""

    __slots__ = ("_packed", "_variants")

    def __init__(
        self, _packed: bytes | memoryview, _variants: dict[int, Answer] | None = None
    ) -> None:
        """Only classic answers can be packed. Each other one stands for what is at its index."""
        self._packed = memoryview(_packed)
        self._variants = _variants or {}

    def _digits(self, first: int, count: int) -> str:
        """Answers are packed so that in hexadecimal each is its solution and then its verdict."""
        size = lib.GLUE_ANSWER_SIZE
        return self._packed[first * size : (first + count) * size].hex()

    def _pages(self) -> Iterator[str]:
        firsts = range(0, len(self), _ANSWERS_PER_PAGE)
        return (self._digits(first, _ANSWERS_PER_PAGE) for first in firsts)

    def __len__(self) -> int:
        return int(len(self._packed) // lib.GLUE_ANSWER_SIZE)

    @overload
    def __getitem__(self, index: int) -> Answer: ...

    @overload
    def __getitem__(self, index: slice) -> list[Answer]: ...

    def __getitem__(self, index: int | slice) -> Answer | list[Answer]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        index, count = operator.index(index), len(self)
        if not -count <= index < count:
            raise IndexError("there is no answer with that index")
        return self._variants.get(index % count) or _unpack(self._digits(index % count, 1))

    def __iter__(self) -> Iterator[Answer]:
        unpacked = (
            _unpack(page[start : start + _DIGITS_PER_ANSWER])
            for page in self._pages()
            for start in range(0, len(page), _DIGITS_PER_ANSWER)
        )
        return map(self._variants.get, itertools.count(), unpacked)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Answers):
            return NotImplemented
        return (self._packed, self._variants) == (other._packed, other._variants)

    def __reduce__(self) -> tuple[type["Answers"], tuple[bytes, dict[int, Answer]]]:
        return Answers, (self._packed.tobytes(), self._variants)

    def __repr__(self) -> str:
        return f"<Answers for {len(self)} puzzle{'' if len(self) == 1 else 's'}>"

    def verdicts(self) -> list[Verdict]:
        """Every verdict, several times as fast as from each `Answer`."""
        if self._variants:
            return [answer.verdict for answer in self]
        return [
            _VERDICT_OF_DIGIT[digit]
            for page in self._pages()
            for digit in page[81::_DIGITS_PER_ANSWER]
        ]

    def solutions(self) -> list[str | None]:
        """Every solution, likewise."""
        if self._variants:
            return [answer.solution for answer in self]
        return [
            None if page[start] == "0" else page[start : start + 81]
            for page in self._pages()
            for start in range(0, len(page), _DIGITS_PER_ANSWER)
        ]


def _search_variant(batch: Pointer, handle: Pointer, index: int) -> tuple[Answer, int]:
    try:
        return search(handle, ffi.addressof(batch, "limits"))
    except InputError as error:
        raise InputError(f"puzzle {index}: {error}", index) from None


def _add_text(batch: Pointer, text: Text, variants: _Found) -> None:
    with Reader(text) as reader:
        for kind in reader.records(batch):
            if kind == lib.NONET_RECORD_PUZZLE:
                index = batch.count + batch.waiting - 1
                variants[index] = _search_variant(batch, reader.puzzle(), index)
                continue
            message = f"line {reader.line()}: {reader.remark()}"
            if kind == lib.NONET_RECORD_ERROR:
                raise InputError(message, batch.count + batch.waiting, reader.line())
            warnings.warn(message, stacklevel=4)
        must(lib.glue_batch_flush(batch))
    if not batch.count and (text.strip() if isinstance(text, str) else re.search(rb"\S", text)):
        raise InputError("no puzzle found")


def _add_group(batch: Pointer, group: tuple[Puzzle, ...], variants: _Found) -> None:
    first = batch.count
    others, other_count = ffi.new("uint32_t[]", len(group)), ffi.new("size_t *")

    # In CPython, which alone has the stable ABI, an object's id is its address.
    address = ffi.cast("void *", id(group))
    must(lib.glue_batch_add_items(batch, address, len(group), others, other_count))
    for place in others[0 : other_count[0]]:
        index = first + place
        try:
            handle = handle_of(group[place])
        except InputError as error:
            raise InputError(f"puzzle {index}: {error}", index, error.line) from None
        except TypeError as error:
            raise TypeError(f"puzzle {index}: {error}") from None
        if not lib.nonet_puzzle_is_classic(handle):
            variants[index] = _search_variant(batch, handle, index)
            handle = handle_of(_PLACEHOLDER)
        must(lib.glue_batch_set(batch, index, handle))


def _search(
    puzzles: Iterable[Puzzle] | Text, limits: Pointer, counting: bool
) -> tuple[memoryview, _Found]:
    variants: _Found = {}
    batch = own(lib.glue_batch_new(limits[0], default_options(), counting), lib.glue_batch_free)
    if isinstance(puzzles, str | bytes | bytearray | memoryview | mmap.mmap):
        _add_text(batch, puzzles, variants)
    else:
        rest = iter(puzzles)
        while group := tuple(itertools.islice(rest, _GROUP_SIZE)):
            _add_group(batch, group, variants)
    results, batch.results = batch.results, ffi.NULL
    size = ffi.sizeof("uint64_t") if counting else lib.GLUE_ANSWER_SIZE
    return memoryview(ffi.buffer(ffi.gc(results, lib.free), batch.count * size)), variants


def solve_many(
    puzzles: Iterable[Puzzle] | Text, *, first: bool = False, max_guesses: int | None = None
) -> Answers:
    """As `solve`, for each of some puzzles or for each puzzle of a text or a file's contents.

    The first that cannot be read raises an InputError, with its `index`.
    """
    packed, variants = _search(puzzles, solve_limits(first, max_guesses), counting=False)
    return Answers(packed, {index: answer for index, (answer, _) in variants.items()})


def count_many(puzzles: Iterable[Puzzle] | Text, *, limit: int = 1_000_000) -> list[int]:
    """As `count`, for the puzzles that `solve_many` takes."""
    packed, variants = _search(puzzles, count_limits(limit), counting=True)
    counts: list[int] = packed.cast("Q").tolist()
    for index, (_, count) in variants.items():
        counts[index] = count
    return counts
