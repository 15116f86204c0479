"""Pixels. The WebAssembly is held to the same recorded reading, which NONET_RECORD=1 renews."""

import array
import dataclasses
import gzip
import json
import os
import unittest

import nonet
from harness import FIXTURES

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
GREY = gzip.decompress((FIXTURES / "photos" / "slanted.grey.gz").read_bytes())
SIZE = 260, 240


class Photos(unittest.TestCase):
    def test_the_reading_is_the_same_on_every_platform(self):
        reading = nonet.read_photo(GREY, *SIZE)
        self.assertEqual(reading.position, nonet.Position(PUZZLE))
        details = dataclasses.asdict(reading)
        del details["position"]
        recorded = FIXTURES / "photos" / "slanted.json"
        if os.environ.get("NONET_RECORD"):
            recorded.write_text(json.dumps(details) + "\n")
        self.assertEqual(json.dumps(details) + "\n", recorded.read_text())

    def test_any_buffer_of_bytes_will_do(self):
        rgb = bytearray(level for level in GREY for _ in range(3))
        for pixels in (rgb, memoryview(rgb)[::3]):
            self.assertEqual(nonet.read_photo(pixels, *SIZE).position.givens, PUZZLE)

    def test_refusals(self):
        for error, cause, *arguments in [
            (nonet.InputError, "no 9x9 grid", bytes(40000), 200, 200),
            (nonet.InputError, "not 260 by 240 pixels", GREY[1:], *SIZE),
            (nonet.LimitError, "64 million", bytes(8001 * 8000), 8001, 8000),
            (nonet.NonetError, "width", GREY, 0, 240),
            (TypeError, "single bytes", array.array("f", [0]), 1, 1),
            (TypeError, "bytes-like", "photo.jpg", 1, 1),
        ]:
            with self.assertRaisesRegex(error, cause):
                nonet.read_photo(*arguments)


if __name__ == "__main__":
    unittest.main()
