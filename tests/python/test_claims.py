"""verify checks what a step claims besides its proof."""

import dataclasses
import unittest
from unittest import mock

import nonet
from nonet import _steps

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"


class Claims(unittest.TestCase):
    def setUp(self):
        (self.step,) = nonet.hint(PUZZLE).steps

    def test_false_blockers_and_a_false_size(self):
        self.assertTrue(nonet.verify(PUZZLE, self.step))
        for lie in ({"blockers": self.step.place}, {"size": 5}):
            self.assertFalse(nonet.verify(PUZZLE, dataclasses.replace(self.step, **lie)))

    def test_lack_of_memory_is_an_error(self):
        answer = "cannot be checked for lack of memory"
        with mock.patch.object(_steps, "text", return_value=answer), self.assertRaises(MemoryError):
            nonet.verify(PUZZLE, self.step)


if __name__ == "__main__":
    unittest.main()
