"""Opens containers with Python's own parsers, and hands their fields to the library's reader."""

import csv
import functools
import gzip
import io
import json
import mmap
import re
import zlib
from collections.abc import Iterator
from typing import TypeAlias
from xml.parsers import expat

from ._library import Pointer, c_integer, c_string, ffi, lib, must, own, text
from ._positions import to_position
from ._types import Problem, Reading, Record

Text: TypeAlias = str | bytes | bytearray | memoryview | mmap.mmap

_MOST_DEPTH = 64
_MOST_LINK_BYTES = 1 << 20
_GZIP_MARK = b"\x1f\x8b"
_FREE_GZIP_BYTES = 16 << 20
_MOST_GZIP_RATIO = 400

# Brackets also start "[Puzzle]", a single row, and the arrays that programs print.
_DOCUMENT = re.compile(
    r"""(?:\xef\xbb\xbf)? [ \t]*
    (?: (?:ipuz\(\s*)?
        (?P<json> \{\s*["}] | \[[ \t]* (?: [\r\n{] | "[^"\n]{2} | \[(?!\s*(?:'|\d+\s+\d)) ) )
      | (?P<xml> <(?:\?xml|opensudoku|(?:!doctype[ ])?ksudoku) ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_DOCUMENT_END = re.compile(r"[\s),;]*")

# Numbers stay as they are written, since one may be a whole puzzle.
_JSON = json.JSONDecoder(parse_int=str, parse_float=str)


def _refuse_entities(*declaration: object) -> None:
    raise ValueError("it declares entities")


def _unpacked(data: Text) -> Text:
    if isinstance(data, str):
        return data.encode()
    if memoryview(data).cast("B")[:2] != _GZIP_MARK:
        return data
    most = _FREE_GZIP_BYTES + _MOST_GZIP_RATIO * len(data)
    unpacked = bytearray()
    with gzip.open(io.BytesIO(data)) as file:
        while piece := file.read(_MOST_LINK_BYTES):
            unpacked += piece
            if len(unpacked) > most:
                raise OSError(f"it unpacks to over {_MOST_GZIP_RATIO} times its size")
    return unpacked


class Reader:
    """One text, of which `records` stands the library's reader at each record in turn."""

    def __init__(self, data: Text) -> None:
        self._handle = own(lib.nonet_reader_new(), lib.nonet_reader_free)
        try:
            data = _unpacked(data)
        except (OSError, EOFError, zlib.error) as error:
            self._fail(f"the gzip data cannot be read: {error}")
            data = b""
        self._bytes = ffi.from_buffer(data)
        self._cursor = ffi.new(
            "glue_cursor *", {"text": self._bytes, "length": len(self._bytes), "line": 1}
        )

    def configure(self, format: str | None, file_name: str, pad_zeros: bool) -> None:
        if format is not None:
            status = lib.nonet_reader_set_format(self._handle, c_string("format", format))
            must(status, f"{format!r} is no format")
        lib.nonet_reader_set_file_name(self._handle, c_string("file_name", file_name))
        lib.nonet_reader_set_pad_zeros(self._handle, bool(pad_zeros))

    def assume(self, rules: str, symbols: str) -> None:
        status = lib.nonet_reader_set(self._handle, b"assume", c_string("assume", rules))
        must(status, f"{rules!r} is no list of rules that can be assumed")
        status = lib.nonet_reader_set(self._handle, b"symbols", c_string("symbols", symbols))
        must(status, "symbols must be 4 to 25 different letters and numerals")

    def __enter__(self) -> "Reader":
        return self

    def __exit__(self, *error: object) -> None:
        """A traceback would otherwise keep the caller from closing a map of a file."""
        ffi.release(self._bytes)

    def records(self, batch: Pointer = ffi.NULL) -> Iterator[int]:
        """The kind of each puzzle, error and warning. Given a batch, puzzles go there instead."""
        yield from self._drain(batch)
        must(lib.nonet_reader_finish(self._handle))
        yield from self._drain(batch)

    def line(self) -> int:
        return int(lib.nonet_reader_line(self._handle))

    def remark(self) -> str:
        """A puzzle's note, or the message of an error or a warning."""
        return text(lib.nonet_reader_text(self._handle))

    def puzzle(self) -> Pointer:
        return own(lib.nonet_reader_puzzle(self._handle), lib.nonet_puzzle_free)

    def _drain(self, batch: Pointer) -> Iterator[int]:
        cursor = self._cursor
        while True:
            must(lib.glue_feed(self._handle, cursor, batch))
            if cursor.record in (lib.NONET_RECORD_JSON, lib.NONET_RECORD_ZLIB_JSON):
                self._feed_link(packed=cursor.record == lib.NONET_RECORD_ZLIB_JSON)
            elif cursor.record != lib.NONET_RECORD_NONE:
                yield cursor.record
            elif cursor.bracketed and (start := _DOCUMENT.match(self._chars, cursor.offset)):
                self._feed_document(start)
            elif cursor.separator != b"\0":
                self._feed_row(cursor.separator)
            elif cursor.bracketed:
                line = cursor.text + cursor.offset
                must(lib.nonet_reader_feed(self._handle, line, lib.glue_next_line(cursor)))
            else:
                return

    @functools.cached_property
    def _chars(self) -> str:
        """A character for each byte, so that places in it are the cursor's offsets."""
        return str(ffi.buffer(self._bytes), "latin-1")

    def _move_to(self, offset: int) -> None:
        self._cursor.line += self._chars.count("\n", self._cursor.offset, offset)
        self._cursor.offset = offset

    def _feed_document(self, opening: re.Match[str]) -> None:
        start = opening.start("xml" if opening["xml"] else "json")
        if opening["xml"]:
            self._feed_xml(ffi.buffer(self._bytes)[start:])
            self._move_to(len(self._chars))
            return
        try:
            _, end = _JSON.raw_decode(self._chars, start)
        except (json.JSONDecodeError, RecursionError) as error:
            self._fail(f"the JSON cannot be read: {error}")

            # The line that went wrong may be the next document, if the last was cut short.
            lib.glue_next_line(self._cursor)
            wrong_line = self._chars.rfind("\n", start, getattr(error, "pos", start)) + 1
            self._move_to(max(wrong_line, self._cursor.offset))
        else:
            self._feed_json(ffi.buffer(self._bytes)[start:end])
            rest = _DOCUMENT_END.match(self._chars, end)
            self._move_to(rest.end() if rest else end)

    def _fail(self, message: str) -> None:
        must(lib.nonet_reader_fail(self._handle, message.encode(errors="replace")))

    def _lines(self) -> Iterator[str]:
        cursor = self._cursor
        while (start := cursor.offset) < cursor.length:
            length = lib.glue_next_line(cursor)
            yield ffi.unpack(cursor.text + start, length).decode(errors="replace") + "\n"

    def _feed_row(self, separator: bytes) -> None:
        try:
            row = next(csv.reader(self._lines(), delimiter=separator.decode()))
            fields = [ffi.new("char[]", c_string("a field", field)) for field in row]
        except (csv.Error, ValueError) as error:
            self._fail(f"the row of CSV cannot be read: {error}")
        else:
            must(lib.nonet_reader_feed_row(self._handle, fields, len(fields), separator))

    def _feed_link(self, packed: bool) -> None:
        length = ffi.new("size_t *")
        payload = ffi.unpack(lib.nonet_reader_payload(self._handle, length), length[0])
        if packed:
            inflater = zlib.decompressobj()
            try:
                payload = inflater.decompress(payload, _MOST_LINK_BYTES)
            except zlib.error:
                payload = b""
            if not inflater.eof:
                self._fail("the link is damaged, cut short, or unpacks to more than 1 MiB")
                return
        self._feed_json(payload)

    def _feed_json(self, data: bytes) -> None:
        try:
            self._feed_value(ffi.NULL, _JSON.decode(data.decode(errors="replace")), 0)
        except (ValueError, RecursionError) as error:
            self._fail(f"the JSON cannot be read: {error}")

    def _feed_value(self, name: Pointer, value: object, depth: int) -> None:
        if not isinstance(value, dict | list):
            word = value if isinstance(value, str) else json.dumps(value)
            content = ffi.NULL if value is None else c_string("a string", word)
            must(lib.nonet_reader_value(self._handle, name, content))
            return
        if depth == _MOST_DEPTH:
            raise ValueError("it is nested too deeply")
        must(lib.nonet_reader_begin(self._handle, name))
        if isinstance(value, dict):
            for key, inner in value.items():
                self._feed_value(c_string("a key", key), inner, depth + 1)
        else:
            for inner in value:
                self._feed_value(ffi.NULL, inner, depth + 1)
        must(lib.nonet_reader_end(self._handle))

    def _feed_xml(self, data: bytes) -> None:
        parser = expat.ParserCreate()

        def begin(tag: str, attributes: dict[str, str]) -> None:
            lib.nonet_reader_set_line(
                self._handle, self._cursor.line + parser.CurrentLineNumber - 1
            )
            must(lib.nonet_reader_begin(self._handle, tag.encode()))
            for name, value in attributes.items():
                must(lib.nonet_reader_value(self._handle, name.encode(), value.encode()))

        parser.StartElementHandler = begin
        parser.EndElementHandler = lambda tag: must(lib.nonet_reader_end(self._handle))
        parser.CharacterDataHandler = lambda content: must(
            lib.nonet_reader_value(self._handle, ffi.NULL, content.encode())
        )
        parser.EntityDeclHandler = _refuse_entities
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            self._fail(f"the XML cannot be read: {error}")


def read(
    text: Text,
    *,
    limit: int | None = None,
    format: str | None = None,
    file_name: str = "",
    pad_zeros: bool = False,
    assume: str = "",
    symbols: str = "",
) -> Reading:
    """The puzzles of a text, a link or a file's contents. One that is unreadable stops no other.

    The format is told from the content, unless `format` names the only one to admit. The extension
    of `file_name` decides what the content leaves open, and `pad_zeros` puts back the leading zeros
    that a spreadsheet dropped. `assume` gives every puzzle rules such as "x,antiknight", and
    `symbols` lists the digits of a line or grid in order, such as "0123456789ABCDEF".
    """
    limit = None if limit is None else c_integer("limit", limit, 1)
    puzzles: list[Record] = []
    errors: list[Problem] = []
    warnings: list[Problem] = []
    with Reader(text) as reader:
        reader.configure(format, file_name, pad_zeros)
        reader.assume(assume, symbols)
        for kind in reader.records():
            if kind == lib.NONET_RECORD_PUZZLE:
                position = to_position(reader.puzzle())
                puzzles.append(Record(position=position, note=reader.remark(), line=reader.line()))
            else:
                remarks = warnings if kind == lib.NONET_RECORD_WARNING else errors
                remarks.append(Problem(line=reader.line(), message=reader.remark()))
            if len(puzzles) == limit:
                break
    if not puzzles and not errors:
        errors.append(Problem(line=1, message="no puzzle found"))
    return Reading(puzzles=tuple(puzzles), errors=tuple(errors), warnings=tuple(warnings))
