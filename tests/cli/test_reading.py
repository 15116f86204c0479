"""Paths and hints that a person would choose, and lists that say where each step leads."""

import json
import re
import unittest

from harness import lines, objects, run

# Each once had a step that no expert would write.
LOOPS = "........1.....2.3...4.5..........5.....61.4..78.............6.5...2.7...23...8..."
TWO_PAIRS = ".2..56.894..78.1....9...6...1............4.98...52.............5...6237..613....."
NINE_CELLS = ".5..2...7.1.56....3..9....2...23...41...7.628..6.......9....8......4......87.3..."
LARGE_SETS = "....5...1.56..13.......4.68..5..8.3..7..2...5..3...2...8...........7.42.2...4..13"
TWO_BUGS = "........573.8...2..92....4....4..7132.4.3........6.....1.......3.7.96..4.2...3.91"

CATALOGUE = {each["id"]: each for each in objects("techniques")}
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]
BASICS = "singles,medium,subsets"
PUZZLES = [
    ".7..1.5.....4.6..1...2...6......3..2.4..2.....16...7...........75....43.4.23.8.7.",
    "......7..2....8..1...43.2.9.259.3..8..1..4....365......9.....1.....2..971..8..54.",
    "..3.469..8..23..7.2....7..64......3.....63..5...1..2...9...5....5......7.2....1.9",
    "...1...9..4...75...8....637..642.1.......6.....5.7.36..5...49.....9.....4...58.7.",
    ".3........94.7..8.2.7..846.3.6..........5.67.7...21.....8.......4....793...5.9...",
    "5....8..6.849....5........1.45.71.8..7....52.....34.1.......7..2...96.....1......",
]
HARD = [
    "....1.....7...6.2.95.....4...14.53.2.......7.6...2.....65..1...4.75.........9.8..",
    ".....5.4..8.3.4..5........99..6...21..7.92.6...5......8.......425...8.9....27....",
    "54.73......14.....2....538...6.......1..59...4.......9......6.3....485.712.....9.",
    "2.3.1.7..18.9..3......84...6.....4...1...9..57......9.8.....2..3...4.....7.5.6...",
    ".932.....5..39.....2...8...9..8....17.6....8.....76....1.....356...5..9.......6.4",
    ".58.2...1....9....6.......8.....851..853.....71.4.....13...6..5.....5.....6...9.3",
    "..5.......2.....6......8195.....29.12....5..47.93...5..94.........4..6....3.1..7.",
    "...9....4.124..6.3..3..............8.95.1....7...4..2.6.1.7..8.....3..5..8.1..4..",
    "...2.469.....7..2.......4.7......24.5...........3857...1.7.3....968.....4.7.5...9",
    "..6..83715......8..8.6.4...7.....9..3.12....6.....9.5....527.6.........5..4..6.1.",
    "......4..7....3.....8.1..6.6.5........9....7....15...286...9..1.4..86..5..3.2..4.",
    "4.3.1......5..4...2......5.....8.39....7..1.2..8.26...7......1.....63.....1..54..",
]


def is_basic(step):
    technique = CATALOGUE[step["technique"]]
    return technique["level"] in LEVELS[:3] or technique["family"] == "subsets"


def keys(path):
    return [step for step in path["steps"] if not is_basic(step)]


def level(path):
    return max(LEVELS.index(CATALOGUE[step["technique"]]["level"]) for step in path["steps"])


def after(puzzle, steps):
    """The position as a HoDoKu library line. The puzzle is its 81 givens."""
    cells, struck = list(puzzle), []
    for step in steps:
        for digit, _, row, _, column in step["place"]:
            cells[9 * int(row) + int(column) - 10] = f"+{digit}"
        struck += [name[::2] for name in step["eliminate"]]
    return f":0000:x:{''.join(cells)}:{' '.join(struck)}:::"


def steps_of(puzzle, techniques):
    return objects("explain", "--only", techniques, puzzle)[0]["steps"]


class ShortPaths(unittest.TestCase):
    def test_no_step_dresses_up_what_basics_do(self):
        for puzzle in (LOOPS, TWO_PAIRS, NINE_CELLS):
            (path,) = objects("explain", "--short", puzzle)
            self.assertEqual(run("verify", stdin=json.dumps(path)).returncode, 0)
            for step in keys(path):
                before = path["steps"][: path["steps"].index(step)]
                basics = steps_of(after(puzzle, before), BASICS)
                plain, further = objects(
                    "explain",
                    "--only=singles",
                    after(puzzle, before + basics),
                    after(puzzle, [*before, *basics, step]),
                )
                self.assertNotEqual(plain["position"], further["position"], step["notation"])

    def test_one_chain_finishes_where_patterns_took_three_steps(self):
        (path,) = objects("explain", "--short", TWO_BUGS)
        self.assertEqual((keys(path)[-1]["size"], keys(path)[-1]["assumes"]), (4, []))
        self.assertEqual(path["reading"], sum(step["size"] for step in keys(path)))

    def test_the_level_rises_only_with_what_is_added(self):
        ordinary = objects("explain", *HARD)
        short = objects("explain", "--short", *HARD)
        added = objects("explain", "--short", "--with", "master", *HARD)
        for plain, own in zip(ordinary, short, strict=True):
            self.assertLessEqual(level(own), level(plain))
            self.assertLessEqual(own["reading"], sum(step["size"] for step in keys(plain)))
        self.assertLess(*(sum(path["reading"] for path in each) for each in (added, short)))

    def test_what_is_proved_shortest_is_no_shorter_in_an_isomorph(self):
        ask = ["explain", "--short", "--only", "singles,medium,hard"]
        others = objects(*ask, *lines("shuffle", "--seed", 1, *HARD))
        pairs = zip(objects(*ask, *HARD), others, strict=True)
        proved = [(path["reading"], other["reading"]) for path, other in pairs if path["shortest"]]
        self.assertGreater(len(proved), 3)
        self.assertTrue(all(least <= other for least, other in proved))


class Ease(unittest.TestCase):
    def test_a_short_chain_comes_before_large_sets(self):
        (path,) = objects("explain", LARGE_SETS)
        self.assertFalse([s for s in keys(path) if s["technique"] == "als-xz" and s["size"] > 5])
        position = after(LARGE_SETS, steps_of(LARGE_SETS, "singles,medium,hard"))
        ask = ["hint", "--only", "als-xz,aic", position]
        self.assertEqual(objects(*ask)[0]["technique"], "aic")
        self.assertEqual(objects(*ask, "--order", "als-xz")[0]["technique"], "als-xz")

    def test_a_short_chain_comes_before_large_patterns(self):
        (path,) = objects("explain", TWO_BUGS)
        self.assertLessEqual(max(step["size"] for step in keys(path)), 4)

    def test_singles_stay_ahead_of_the_users_order_unless_it_names_them(self):
        ask = ["explain", PUZZLES[0], "--order"]
        self.assertTrue(objects(*ask, "xy-chain,pointing")[0]["steps"][0]["place"])
        self.assertEqual(objects(*ask, "pointing,singles")[0]["steps"][0]["technique"], "pointing")
        self.assertIn("did you mean 'x-wing'", run(*ask, "x-wnig").stderr)

    def test_forcing_chains_use_no_sets_once_those_are_switched_off(self):
        def uses_sets(*options):
            position = after(LOOPS, steps_of(LOOPS, BASICS))
            ask = ["steps", "-t", "forcing-chain", "--set", "max-length=14", position, *options]
            parts = (part for step in objects(*ask)[0]["steps"] for part in step["witness"])
            return any(part["role"] == "strong" and "cells" in part for part in parts)

        self.assertEqual((uses_sets(), uses_sets("--without", "als")), (True, False))


class Hints(unittest.TestCase):
    def test_a_player_without_pencil_marks_gets_to_the_end(self):
        played = steps_of(LARGE_SETS, "singles")
        while (hint := objects("hint", "--to-digit", after(LARGE_SETS, played))[0])["steps"]:
            *run_up, last = hint["steps"]
            self.assertTrue(last["place"] and not any(step["place"] for step in run_up))
            played.append({**last, "eliminate": []})
            played += steps_of(after(LARGE_SETS, played), "singles")
        self.assertEqual(hint["status"], "solved")

    def test_a_plain_hint_prefers_a_step_that_leads_to_a_digit(self):
        stalled = [after(puzzle, steps_of(puzzle, "singles")) for puzzle in PUZZLES]
        leading = {"hint": 0, "explain": 0}
        for position in stalled:
            (run_up,) = objects("hint", "--to-digit", position)
            for command in leading:
                leading[command] += objects(command, position)[0]["steps"][0] in run_up["steps"]
        self.assertGreater(leading["hint"], leading["explain"])


class Lists(unittest.TestCase):
    position = after(PUZZLES[0], steps_of(PUZZLES[0], BASICS))

    def listed(self, *options):
        return objects("steps", "--without", "master,extreme", *options, self.position)[0]["steps"]

    def test_sorting_changes_only_the_order(self):
        plain, by_size, by_progress = (
            self.listed("--sort", order) for order in ("technique", "size", "progress")
        )
        self.assertEqual(by_size, sorted(plain, key=lambda step: step["size"]))
        self.assertCountEqual(by_progress, plain)
        ranks = [("finishes" in step, step["progress"]) for step in by_progress]
        self.assertEqual(ranks, sorted(ranks, reverse=True))
        self.assertGreater(ranks[0], ranks[-1])

    def test_the_marks_say_what_then_solves_the_puzzle(self):
        steps, before = self.listed(), steps_of(PUZZLES[0], BASICS)
        positions = [after(PUZZLES[0], [*before, step]) for step in steps]
        singles, basics = (objects("explain", "--only", s, *positions) for s in ("singles", BASICS))
        for step, one, other in zip(steps, singles, basics, strict=True):
            marks = [("singles", one), ("basics", other)]
            mark = next((name for name, path in marks if path["status"] == "solved"), None)
            self.assertEqual(step.get("finishes"), mark)
            self.assertEqual(step["progress"], len(step["place"]) + len(one["steps"]))

    def test_it_says_what_it_left_out_and_that_there_are_several_solutions(self):
        several = re.sub(r"\d", ".", PUZZLES[0], count=4)
        (found,) = objects("steps", "-t", "singles,bug", several)
        self.assertEqual((found["verdict"], found["left_out"]), ("multiple", ["bug"]))
        (found,) = objects("steps", "--without", "master,exotic", self.position)
        self.assertIn("whip", found["left_out"])
        self.assertEqual(objects("steps", "-t", "x-wing", self.position)[0]["left_out"], [])


class Pictures(unittest.TestCase):
    def test_blockers_alone_force_each_single_of_an_easy_puzzle(self):
        def sees(a, b):
            (ar, ac), (br, bc) = ((int(name[-3]) - 1, int(name[-1]) - 1) for name in (a, b))
            return ar == br or ac == bc or (ar // 3, ac // 3) == (br // 3, bc // 3)

        (puzzle,) = lines("generate", "--seed", 1, "--level", "easy")
        steps = steps_of(puzzle, "singles")
        self.assertIn("naked-single", [step["technique"] for step in steps])
        for index, step in enumerate(steps):
            (placed,), blockers = step["place"], step["blockers"]
            if step["technique"] == "naked-single":
                self.assertEqual(len({name[0] for name in [placed, *blockers]}), 9)
                self.assertTrue(len(blockers) == 8 and all(sees(placed, b) for b in blockers))
            elif step["technique"] == "hidden-single" and "b" in step["truths"][0]:
                box = int(step["truths"][0][2]) - 1
                cells = {
                    f"r{box // 3 * 3 + n // 3 + 1}c{box % 3 * 3 + n % 3 + 1}" for n in range(9)
                }
                cells -= {each["place"][0][1:] for each in steps[: index + 1]}
                empty = [c for c in cells if puzzle[9 * int(c[1]) + int(c[3]) - 10] == "."]
                self.assertEqual({name[0] for name in blockers}, {placed[0]})
                self.assertTrue(all(any(sees(cell, b) for b in blockers) for cell in empty))
                for spared in blockers:
                    rest = set(blockers) - {spared}
                    self.assertFalse(all(any(sees(cell, b) for b in rest) for cell in empty))

    def test_a_blocker_that_the_others_make_needless_is_left_out(self):
        puzzle = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
        self.assertEqual(objects("hint", puzzle)[0]["steps"][0]["blockers"], ["2r4c2", "2r9c3"])

    def test_cells_of_two_sets_are_drawn_as_shared(self):
        position = after(TWO_PAIRS, steps_of(TWO_PAIRS, "singles"))
        counts = set()
        (found,) = objects("steps", "-t", "als-xz", position)
        for number, step in enumerate(found["steps"][:12], 1):
            sets = [set(part["cells"]) for part in step["witness"] if "cells" in part]
            shared = len(sets[0] & sets[1]) if len(sets) == 2 else 0
            svg = run("draw", "-t", "als-xz", "--step", number, position).stdout
            self.assertEqual(svg.count('data-role="shared"'), 4 * shared)
            counts.add(shared)
        self.assertGreater(len(counts), 1)

    def test_a_forcing_chain_is_drawn_one_case_at_a_time(self):
        (path,) = objects("explain", LOOPS)
        step = max(path["steps"], key=lambda s: [p["role"] for p in s["witness"]].count("branch"))
        ask = ["draw", "--step", path["steps"].index(step) + 1, LOOPS, "--case"]
        whole, one = (run(*ask, case).stdout.count('data-role="assumed"') for case in (0, 2))
        self.assertEqual((whole > 6, one), (True, 2))
        self.assertRegex(run(*ask, 9).stderr, r"has only \d cases")


if __name__ == "__main__":
    unittest.main()
