"""Reading a position from the pixels of a photo or a screenshot."""

from typing import TYPE_CHECKING

from ._errors import InputError
from ._library import c_integer, default_options, ffi, lib, must, take_text
from ._positions import to_position
from ._types import PhotoReading, PhotoWarning

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_WARNINGS: dict[PhotoWarning, int] = {
    "improper": lib.NONET_PHOTO_IMPROPER,
    "handwriting": lib.NONET_PHOTO_HANDWRITING,
    "marks-unread": lib.NONET_PHOTO_MARKS_UNREAD,
    "marks-partial": lib.NONET_PHOTO_MARKS_PARTIAL,
    "several-grids": lib.NONET_PHOTO_SEVERAL_GRIDS,
}


def read_photo(pixels: "ReadableBuffer", width: int, height: int) -> PhotoReading:
    """The position in a picture, given as rows of grey, grey and alpha, RGB or RGBA bytes.

    With Pillow: `read_photo(image.convert("RGB").tobytes(), *image.size)`.
    """
    view = memoryview(pixels)
    if view.itemsize != 1:
        raise TypeError(f"pixels must be single bytes, not items of {view.itemsize} bytes")
    size = c_integer("width", width, 1, 2**31 - 1), c_integer("height", height, 1, 2**31 - 1)
    channels, rest = divmod(view.nbytes, size[0] * size[1])
    if rest or not 1 <= channels <= 4:
        raise InputError(f"{view.nbytes} bytes are not {width} by {height} pixels of 1 to 4 bytes")
    data = ffi.from_buffer("uint8_t[]", view if view.c_contiguous else view.tobytes())
    puzzle, message = ffi.new("nonet_puzzle **"), ffi.new("char **")
    reading = ffi.new("nonet_photo_reading *")
    status = lib.nonet_puzzle_from_pixels(
        data, *size, channels, default_options(), puzzle, reading, message
    )
    handle, words = ffi.gc(puzzle[0], lib.nonet_puzzle_free), take_text(message[0])
    must(status, words)
    return PhotoReading(
        position=to_position(handle),
        confidence=tuple(reading.confidence),
        doubtful=tuple(cell for cell in range(81) if reading.doubtful[cell]),
        warnings=tuple(name for name, bit in _WARNINGS.items() if reading.warnings & bit),
        message=words,
        corners=tuple((x, y) for x, y in reading.corners),
    )
