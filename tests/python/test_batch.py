"""solve_many and count_many."""

import io
import mmap
import sys
import tempfile
import unittest

import nonet
from samples import IMPROPER, MULTIPLE, PUZZLE, generated, sukaku_of

BARE = [*generated(600), *IMPROPER]
SOLVED = [nonet.solve(puzzle) for puzzle in BARE]


def python_calls(job):
    events = []
    sys.setprofile(lambda *event: events.append(None))
    try:
        job()
    finally:
        sys.setprofile(None)
    return len(events)


class Batches(unittest.TestCase):
    def test_iterables_and_texts(self):
        text = "\n".join(BARE)
        for puzzles in [
            BARE,
            iter(BARE),
            io.StringIO(text),
            text,
            text.replace(".", "0").replace("\n", "\r\n").encode(),
            bytearray(text.replace("\n", "\r").encode()),
            memoryview(("\ufeffA title\n\n" + text.replace("\n", "\ta note\n\n")).encode()),
            "id,puzzle\n" + "".join(f'"a,b","{puzzle}"\n' for puzzle in BARE),
        ]:
            self.assertEqual(list(nonet.solve_many(puzzles)), SOLVED)

    def test_every_form_of_puzzle_may_be_among_them(self):
        others = [
            sukaku_of(PUZZLE),
            nonet.position(MULTIPLE),
            [[0] * 9] * 9,
            f"{PUZZLE} é",
            *(nonet.write(PUZZLE, name) for name in ["grid", "ipuz", "coach"]),
        ]
        for other in others:
            expected = [*SOLVED[:2], nonet.solve(other), SOLVED[2]]
            self.assertEqual(list(nonet.solve_many([*BARE[:2], other, BARE[2]])), expected)

    def test_options(self):
        for options in [{"first": True}, {"max_guesses": 1}]:
            expected = [nonet.solve(puzzle, **options) for puzzle in BARE]
            self.assertEqual(list(nonet.solve_many(BARE, **options)), expected)
        self.assertEqual(
            nonet.count_many(BARE, limit=50), [nonet.count(puzzle, limit=50) for puzzle in BARE]
        )

    def test_python_does_nothing_for_each_puzzle(self):
        many = BARE * 10
        for puzzles in [many, [f"{each}\n" for each in many], "\tnote\n".join(many)]:
            self.assertLess(python_calls(lambda p=puzzles: nonet.solve_many(p)), len(many) / 20)

    def test_an_unreadable_puzzle_has_its_index(self):
        many = BARE * 60
        mixed_blanks = PUZZLE.replace("9", "0")
        for bad in [
            "",
            PUZZLE[:80],
            mixed_blanks,
            f"{PUZZLE}\n{MULTIPLE}",
            f"{PUZZLE}\n\0",
            "\ud800",
        ]:
            with (
                self.subTest(bad),
                self.assertRaisesRegex(nonet.InputError, "^puzzle 5: ") as caught,
            ):
                nonet.solve_many([*BARE[:5], bad, PUZZLE])
            self.assertEqual(caught.exception.index, 5)
        with self.assertRaisesRegex(TypeError, f"^puzzle {len(many)}: "):
            nonet.solve_many([*many, PUZZLE.encode()])
        with self.assertRaisesRegex(nonet.InputError, "80 cells, not 81") as caught:
            nonet.solve_many("\n".join(["# a comment", *many, PUZZLE[:80], PUZZLE]))
        self.assertEqual(
            (caught.exception.index, caught.exception.line), (len(many), len(many) + 2)
        )

    def test_a_map_can_be_closed_after_an_error(self):
        with tempfile.TemporaryFile(buffering=0) as file:
            file.write(f"{PUZZLE}\n{PUZZLE[:80]}".encode())
            with self.assertRaises(nonet.InputError), mmap.mmap(file.fileno(), 0) as mapped:
                nonet.solve_many(mapped)

    def test_nothing_is_no_error_but_text_without_puzzles_is(self):
        for nothing in [[], "", b" \n"]:
            self.assertEqual(nonet.solve_many(nothing).solutions(), [])
            self.assertEqual(nonet.count_many(nothing), [])
        for text in ["puzzles.txt", PUZZLE.encode("utf-16")]:
            with self.assertRaises(nonet.InputError):
                nonet.solve_many(text)

    def test_the_readers_warnings_are_pythons(self):
        with self.assertWarnsRegex(UserWarning, "says that it has 3") as caught:
            nonet.solve_many(f"3\n{PUZZLE}\n")
        self.assertEqual(caught.filename, __file__)

    def test_answers_are_a_sequence(self):
        answers = nonet.solve_many(BARE)
        self.assertEqual((answers[-1], answers[5:1:-2]), (SOLVED[-1], SOLVED[5:1:-2]))
        self.assertEqual(answers.solutions(), [each.solution for each in SOLVED])
        self.assertEqual(answers.verdicts(), [each.verdict for each in SOLVED])
        self.assertEqual(answers, nonet.solve_many("\n".join(BARE)))
        self.assertNotEqual(answers, nonet.solve_many(BARE[::-1]))
        for index in [len(BARE), -len(BARE) - 1]:
            with self.assertRaises(IndexError):
                answers[index]


if __name__ == "__main__":
    unittest.main()
