"""The package gives the stored daily puzzles."""

import datetime
import unittest

import nonet
from harness import FIXTURES


class Daily(unittest.TestCase):
    def test_they_are_the_stored_ones(self):
        for line in (FIXTURES / "stored" / "daily-1.txt").read_text(encoding="utf-8").splitlines():
            puzzle, date, *name = line.split("\t")
            self.assertEqual(nonet.daily(date, name="".join(name), version=1), puzzle)
        self.assertEqual(nonet.daily(datetime.date(2027, 1, 4)), nonet.daily("2027-01-04"))

    def test_refusals(self):
        for arguments in ({"date": "2027-02-29"}, {"date": "1969-12-31"}, {"version": 2}):
            with self.assertRaises(nonet.NonetError):
                nonet.daily(**arguments)
        with self.assertRaises(TypeError):
            nonet.daily(20270104)


if __name__ == "__main__":
    unittest.main()
