"""canon and shuffle."""

import unittest

from harness import lines, objects, run

PUZZLE = "3.4.7...........5.1.6.98....9...35.4.........6.75...1....41.7.6.4...........8.1.9"
GAME = f":0000:x:3+54{PUZZLE[3:]}:214 821:::"


def text(rows):
    return "".join(row + "\n" for row in rows)


class Canon(unittest.TestCase):
    def test_shuffles_differ_and_share_a_form(self):
        shuffles = lines("shuffle", "--seed", 1, stdin=text([PUZZLE] * 50))
        self.assertEqual(len(set(shuffles)), 50)
        self.assertEqual(set(lines("canon", stdin=text(shuffles))), set(lines("canon", PUZZLE)))

    def test_the_transformation_leads_to_the_form(self):
        for shuffled in lines("shuffle", "--seed", 2, stdin=text([PUZZLE] * 4)):
            form, transform, count = lines("canon", "--transform", "--automorphisms", shuffled)[
                0
            ].split()
            self.assertEqual(lines("shuffle", "--transform", transform, shuffled), [form])
            self.assertEqual(count, "1")

    def test_blanks_sort_first(self):
        (answer,) = objects("canon", "7" + "." * 80)
        self.assertEqual(answer["canon"], "." * 80 + "1")
        self.assertEqual(answer["automorphisms"], 41472)

    def test_unique_keeps_the_first_of_each_class(self):
        puzzles = lines("generate", "-n", 900, "--seed", 3)
        copies = lines("shuffle", "--seed", 4, stdin=text(puzzles))
        mixed = text([f"{p} first" for p in puzzles] + [f"{c} copy" for c in copies])
        expected = [f"{form}\tfirst" for form in lines("canon", stdin=text(puzzles))]
        self.assertEqual(lines("canon", "--unique", "--threads", 2, stdin=mixed), expected)

    def test_unique_tells_sparse_grids_apart(self):
        grids = ["." * 81, "1" + "." * 80, "12" + "." * 79, "11" + "." * 79, "1..2" + "." * 77]
        self.assertEqual(len(lines("canon", "--unique", stdin=text(grids * 2))), len(grids))

    def test_unique_counts_the_grids_of_two_clues(self):
        # Two cells lie in five ways: sharing a line or not, in one box or not, or in no chute.
        grids = ["1" + "." * gap + digit + "." * (79 - gap) for gap in range(80) for digit in "12"]
        self.assertEqual(len(lines("canon", "--unique", stdin=text(grids))), 5 * 2)

    def test_entries_play_no_part(self):
        self.assertEqual(lines("canon", GAME), lines("canon", PUZZLE))

    def test_pencil_marks_get_a_form_of_their_own(self):
        marks = "".join("." if i * i % 7 < 2 else str(i % 9 + 1) for i in range(729))
        (form,) = lines("canon", marks)
        self.assertEqual((len(form), form.count(".")), (729, marks.count(".")))
        (shuffled,) = lines("shuffle", "--seed", 5, marks)
        self.assertNotEqual(shuffled, marks)
        self.assertEqual(lines("canon", shuffled), [form])


class Shuffle(unittest.TestCase):
    def test_a_quarter_turn(self):
        turned = "".join(PUZZLE[(8 - column) * 9 + row] for row in range(9) for column in range(9))
        self.assertEqual(lines("shuffle", "--transform", "T, C987654321", PUZZLE), [turned])

    def test_the_lists_say_what_comes_first_and_what_digits_become(self):
        (moved,) = lines("shuffle", "--transform", "r231456789-d234567891", PUZZLE)
        renamed = PUZZLE.translate(str.maketrans("123456789", "234567891"))
        self.assertEqual(moved, renamed[9:27] + renamed[:9] + renamed[27:])

    def test_a_game_keeps_its_entries_and_marks(self):
        (turned,) = lines("shuffle", "--transform", "t", GAME)
        self.assertIn("+5", turned)
        self.assertEqual(sorted(turned.split(":")[4].split()), ["241", "812"])

    def test_a_pencil_mark_grid_stays_the_same_puzzle(self):
        puzzle, solution = lines("generate", "--seed", 1, "--solutions")[0].split()
        for solved, width in [(puzzle, 81), (solution[:9] + "." * 72, 729)]:
            cells = [
                digit if given != "." else "".join(sorted({digit, "9" if digit == "1" else "1"}))
                for given, digit in zip(solved, solution, strict=True)
            ]
            grid = text(" ".join(cells[start : start + 9]) for start in range(0, 81, 9))
            (form,) = lines("canon", stdin=grid)
            self.assertEqual(len(form), width)
            shuffled = run("shuffle", "--seed", 1, stdin=grid).stdout
            self.assertEqual(lines("canon", stdin=shuffled), [form])

    def test_what_is_no_symmetry_is_refused(self):
        for transform, cause in [
            ("r124356789", "stay together"),
            ("d113456789", "all of 1 to 9"),
            ("r123", "takes"),
            ("r123456789-t", "t first"),
            ("", "takes"),
        ]:
            done = run("shuffle", "--transform", transform, PUZZLE)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
