"""A player's moves, and pictures as shapes."""

import unittest

import nonet

PUZZLE = nonet.generate(seed=1, level="hard")
OPEN = [cell for cell, char in enumerate(PUZZLE) if char == "."]
START = nonet.candidates(PUZZLE)


class Moves(unittest.TestCase):
    def test_erasing_any_entry_gives_every_candidate_back(self):
        for cell in OPEN[:8]:
            for digit in range(1, 10):
                entered = nonet.enter(PUZZLE, cell, digit)
                self.assertEqual(entered.entries[cell], str(digit))
                self.assertEqual(nonet.erase(entered, cell), nonet.position(PUZZLE))

    def test_an_entry_is_changed_and_other_moves_stay(self):
        cell, far = OPEN[0], OPEN[-1]
        first, second = map(int, START[cell][:2])
        marked = nonet.eliminate(PUZZLE, far, int(START[far][0]))
        changed = nonet.enter(nonet.enter(marked, cell, first), cell, second)
        self.assertEqual(changed, nonet.enter(marked, cell, second))
        self.assertEqual(changed.candidates[far], START[far][1:])

    def test_restoring_mends_a_mistake_and_adds_nothing_that_is_ruled_out(self):
        cell = OPEN[0]
        position = nonet.eliminate(PUZZLE, cell, int(nonet.solve(PUZZLE).solution[cell]))
        self.assertEqual(nonet.hint(position).status, "mistake")
        for digit in range(1, 10):
            position = nonet.restore(position, cell, digit)
        self.assertEqual(position.candidates, START)

    def test_the_marks_that_define_a_puzzle_are_not_undone(self):
        sukaku = nonet.minimize(nonet.write(PUZZLE, format="sukaku"))
        marks = nonet.candidates(sukaku)
        cell = next(cell for cell, digits in enumerate(marks) if 1 < len(digits) < 9)
        absent = int(min(set("123456789") - set(marks[cell])))
        self.assertEqual(nonet.restore(sukaku, cell, absent).candidates, marks)
        self.assertEqual(nonet.erase(nonet.enter(sukaku, cell, absent), cell).candidates, marks)

    def test_cells_and_digits_go_as_far_as_the_grid(self):
        large = nonet.enter("G" + "." * 255, 255, 16)
        self.assertEqual(large.entries[255], "G")
        self.assertNotIn("F", nonet.eliminate(large, 200, 15).candidates[200])
        with self.assertRaisesRegex(nonet.NonetError, "cell must be from 0 to 35"):
            nonet.enter("1" + "." * 35, 40, 1)

    def test_a_given_stays(self):
        given = min(set(range(81)) - set(OPEN))
        for move in (nonet.enter, nonet.eliminate, nonet.restore):
            self.assertRaisesRegex(nonet.NonetError, f"cell {given} is", move, PUZZLE, given, 1)
        self.assertRaises(nonet.NonetError, nonet.erase, PUZZLE, 81)


class Shapes(unittest.TestCase):
    def test_they_are_the_elements_of_the_svg(self):
        (step,) = nonet.hint(PUZZLE).steps
        roles = [shape.role for shape in nonet.shapes(PUZZLE, step).shapes]
        parts = nonet.draw(PUZZLE, step).split('data-role="')[1:]
        self.assertEqual(roles, [part.split('"')[0] for part in parts])
        self.assertEqual(roles.count("blocker"), len(step.blockers))

    def test_the_cases_of_a_forcing_chain_share_out_its_arrows(self):
        (example,) = (each.example for each in nonet.techniques() if each.id == "forcing-chain")
        (step,) = nonet.hint(example, only="forcing-chain").steps
        cases = nonet.count_cases(example, step)
        self.assertEqual(cases, sum(part.role == "branch" for part in step.witness))
        arrows = [nonet.count_arrows(example, step, case=case + 1) for case in range(cases)]
        self.assertTrue(max(arrows) < nonet.count_arrows(example, step) <= sum(arrows))
        self.assertRaisesRegex(nonet.NonetError, "no case", nonet.draw, example, step, case=99)


class Reports(unittest.TestCase):
    def test_each_question_has_its_own_answers(self):
        short = nonet.explain(PUZZLE, short=True)
        self.assertTrue(short.reading >= 2 and short.shortest)
        position = PUZZLE
        for step in nonet.explain(PUZZLE, only="singles").steps:
            position = nonet.apply(position, step)
        run = nonet.hint(position, to_digit=True).steps
        self.assertTrue(len(run) > 1 and run[-1].place)
        found = nonet.steps(position, sort="size", order=["als-xz"])
        sizes = [step.size for step in found.steps]
        self.assertEqual((sizes, found.verdict), (sorted(sizes), "unique"))
        self.assertIn("whip", found.left_out)


if __name__ == "__main__":
    unittest.main()
