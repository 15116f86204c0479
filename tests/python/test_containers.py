"""The package opens containers itself, so it must hand over all that the newer formats need."""

import gzip
import json
import unittest

import nonet
from test_formats import GAME, A, B
from test_other_programs import gnome_save, ksudoku, solo_save


class Containers(unittest.TestCase):
    def test_each_is_read_as_by_the_command(self):
        history = (
            '<simple-event index="9" value="6"/><simple-event index="18" markers="000010010"/>'
        )
        for text, expected in (
            (ksudoku(history), [GAME]),
            (gnome_save((1, 6, False, []), (2, 0, False, [5, 8])), [GAME]),
            (solo_save("R1,0,6", "P2,0,5", "P2,0,8"), [GAME]),
            (json.dumps([{"puzzle": A, "id": 2**64 - 1}, {"puzzle": B}]), [A, B]),
            (gzip.compress(f"{A}\n{B}".encode()) + bytes(512), [A, B]),
        ):
            reading = nonet.read(text)
            found = [nonet.write(each.position, "svl") for each in reading.puzzles]
            self.assertEqual((found, reading.errors), (expected, ()))

    def test_bad_gzip_data_is_an_error_among_the_records(self):
        for data, cause in (
            (gzip.compress(A.encode())[:-12], "gzip data cannot be read"),
            (gzip.compress(bytes(32 << 20)), "400 times"),
        ):
            (error,) = nonet.read(data).errors
            self.assertIn(cause, error.message)

    def test_no_message_names_a_flag_of_the_command(self):
        (error,) = nonet.read("1" * 77).errors
        self.assertRegex(error.message, "leading zeros.*on request$")


if __name__ == "__main__":
    unittest.main()
