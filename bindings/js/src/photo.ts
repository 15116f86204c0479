/** Reading a position from the pixels of a photo or a screenshot. */
import { int, object, wrongType } from "./arguments.js";
import { InputError, LimitError } from "./errors.js";
import { errorFor, type Library } from "./library.js";
import { positionOf } from "./position.js";
import type { PhotoReading, PhotoWarning, Pixels } from "./types.js";

const MAX_PIXELS = 64_000_000;

/** In the order of their bits. */
const WARNINGS: readonly PhotoWarning[] = [
  "improper",
  "handwriting",
  "marks-unread",
  "marks-partial",
  "several-grids",
];

/** The layout of nonet_photo_reading. */
const READING = { corners: 4, confidence: 36, doubtful: 117, size: 200 };

/** The arguments that describe the picture to the library. */
function pixelArguments(library: Library, pixels: Pixels): number[] {
  object(pixels, "pixels");
  const { data } = pixels;
  const [width, height] = [int(pixels.width, "width"), int(pixels.height, "height")];
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1)
    wrongType(data, "data", "a Uint8Array or a Uint8ClampedArray");
  // The library would refuse it too, but its memory never shrinks after the copy.
  if (width * height > MAX_PIXELS)
    throw new LimitError(`the picture has more than ${MAX_PIXELS / 1e6} million pixels`);
  const channels = data.length / (width * height);
  if (![1, 2, 3, 4].includes(channels))
    throw new InputError(
      `${data.length} bytes are not ${width} by ${height} pixels of 1 to 4 bytes`,
    );
  return [library.copy(data), width, height, channels];
}

export function readPhoto(library: Library, pixels: Pixels): PhotoReading {
  const picture = pixelArguments(library, pixels);
  const [puzzle, reading, text] = [4, READING.size, 4].map((size) => library.allocate(size));
  const status = library.call("puzzle_from_pixels", ...picture, null, puzzle, reading, text);
  const message = library.read(library.own(library.word(text), "free"));
  if (status) throw errorFor(status, message);
  const cells = (offset: number): number[] => [...library.bytes(reading + offset, 81)];
  const coordinate = (index: number): number =>
    library.word(reading + READING.corners + 4 * index) | 0;
  return {
    position: positionOf(library, library.own(library.word(puzzle), "puzzle_free")),
    confidence: cells(READING.confidence),
    doubtful: cells(READING.doubtful).flatMap((flag, cell) => (flag ? [cell] : [])),
    warnings: WARNINGS.filter((_, bit) => (library.word(reading) >> bit) & 1),
    message,
    corners: [0, 2, 4, 6].map((index) => [coordinate(index), coordinate(index + 1)]),
  };
}
