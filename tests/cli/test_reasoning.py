"""Steps of variants: a stored one of each technique in every language, and their arithmetic."""

import functools
import json
import re
import unittest

from harness import FIXTURES, objects, run

STORED = FIXTURES / "stored" / "steps-2.jsonl"
FIXED = {
    each["steps"][0]["technique"]: each for each in map(json.loads, STORED.read_text().splitlines())
}

# Words of the English sentences that are also words of the language, or are left as they are.
SHARED = {
    "de": {"also", "an", "in", "rest", "sandwich", "so", "was"},
    "es": {"diagonal", "no", "renban", "total"},
    "zh": set(),
}

CELL = r"r\d+c\d+"
SIDE = rf"(?:\d+\*)?(?:{CELL}|\d+)(?:[-+](?:\d+\*)?(?:{CELL}|\d+))*"
CELLS = rf"{CELL}(?:(?:, | and ){CELL})*"


@functools.cache
def hints(language):
    ask = ["hint", "--language", language, "--only"]
    return {
        name: objects(*ask, name, stdin=json.dumps(document["position"]))[0]
        for name, document in FIXED.items()
    }


def said(hint):
    return hint["where"] + " " + hint["steps"][0]["text"]


def latin_words(text):
    return set(re.findall(r"[a-zà-ÿß]{2,}", text.lower()))


def equalities(text):
    """Each pair of sides that a step's words say are equal, whatever it goes on to suppose."""
    text = re.sub(r"would need \S+ = \S+", "", text.partition("Suppose")[0])
    yield from re.findall(rf"({SIDE}) = ({SIDE})", text)
    yield from re.findall(rf"So ({CELL}) is (?:{SIDE} = )?(\d+)\.", text)
    for total, cells in re.findall(rf"leaves (?:{SIDE} = )?(\d+) for ({CELLS})", text):
        yield "+".join(re.findall(CELL, cells)), total
    for cells, total in re.findall(rf"So ({CELLS}) add up to (?:{SIDE} = )?(\d+)", text):
        yield "+".join(re.findall(CELL, cells)), total
    for more, less, by in re.findall(rf"({SIDE}) exceeds ({SIDE}) by (?:{SIDE} = )?(\d+)", text):
        yield more, f"{less}+{by}"


def value_of(side, solution):
    size = round(len(solution) ** 0.5)
    total = 0
    for sign, weight, row, column, number in re.findall(
        r"([-+]?)(?:(\d+)\*)?(?:r(\d+)c(\d+)|(\d+))", side
    ):
        amount = int(number or solution[(int(row) - 1) * size + int(column) - 1])
        total += int(sign + (weight or "1")) * amount
    return total


class Fixtures(unittest.TestCase):
    def test_each_technique_has_one_and_finds_it_again(self):
        self.assertEqual(set(FIXED), {each["id"] for each in objects("techniques", "clues")})
        self.assertEqual(run("verify", STORED).returncode, 0)
        for name, hint in hints("en").items():
            for key in "technique", "place", "eliminate", "clues":
                self.assertEqual(hint["steps"][0][key], FIXED[name]["steps"][0][key], name)

    def test_each_is_worded_in_every_language(self):
        english = latin_words(" ".join(map(said, hints("en").values())))
        for language, shared in SHARED.items():
            for name, hint in hints(language).items():
                with self.subTest(name, language=language):
                    self.assertEqual((latin_words(said(hint)) & english) - shared, set())
                    self.assertNotRegex(said(hint), "[{|}]")
                    facts, own = (
                        set(re.findall(rf"{CELL}|\d+", said(each)))
                        for each in (hints("en")[name], hint)
                    )
                    self.assertLessEqual(facts, own)

    def test_a_level_still_lists_only_classic_techniques(self):
        self.assertNotIn("clues", {each["family"] for each in objects("techniques", "easy")})
        self.assertIn("Cage Combinations", run("techniques", "combinations").stdout)


class Listings(unittest.TestCase):
    def test_verify_agrees_with_what_follows_each_step(self):
        position = json.dumps(FIXED["rule-of-45"]["position"])
        for ask in ["steps", "--only", "easy"], ["explain", "--short"], ["hint", "--to-digit"]:
            done = run("verify", stdin=run(*ask, "--json", stdin=position).stdout)
            self.assertEqual(done.returncode, 0, done.stdout)

    def test_a_heading_names_other_regions_in_any_language(self):
        position = json.dumps(FIXED["law-of-leftovers"]["position"])
        for language, heading in ("en", "6x6 with other regions"), ("de", "6x6 mit anderen"):
            self.assertIn(heading, run("explain", "--language", language, stdin=position).stdout)

    def test_an_impossible_clue_is_not_blamed_on_givens(self):
        cage = ".Shape~4x4.Cage~9~R1C1~R1C2"
        self.assertIn("No digits can meet the cage at r1c1.", run("hint", cage).stdout)
        self.assertNotIn("with", run("check", "--language", "de", cage).stdout)


class DeepNets(unittest.TestCase):
    """A generated little killer, with a few more givens, that needs nets within nets."""

    @classmethod
    def setUpClass(cls):
        (cls.path,) = objects("explain", "--solution", FIXTURES / "deep-little-killer.json")

    def test_they_finish_the_puzzle_and_are_proved(self):
        self.assertEqual(self.path["status"], "solved")
        self.assertEqual(run("verify", stdin=json.dumps(self.path)).returncode, 0)

    def test_one_that_lacks_a_deep_move_is_refused(self):
        steps = self.path["steps"]
        for role in "assume-true", "reason", "contradiction":
            at, part = next(
                (at, part)
                for at, step in enumerate(steps)
                for part in step["witness"]
                if part["role"] == role and part.get("index", 0) >= 3
                if step["technique"] == "nested-forcing-net"
            )
            witness = [each for each in steps[at]["witness"] if each is not part]
            damaged = [*steps[:at], {**steps[at], "witness": witness}, *steps[at + 1 :]]
            done = run("verify", stdin=json.dumps({**self.path, "steps": damaged}))
            self.assertEqual(done.returncode, 1, role)


class Sentences(unittest.TestCase):
    def assert_said(self, technique, puzzle, words):
        (listing,) = objects("steps", "--only", technique, puzzle)
        self.assertIn(words, "\n".join(step["text"] for step in listing["steps"]))

    def test_a_clue_says_what_it_asks(self):
        for technique, clue, words in [
            ("sum-remainder", "Cage~5~R1C1", "only one cell in the cage at r1c1, so it is 5."),
            ("last-fillings", "Quad~R1C1~1~2~3~4", "puts 1, 2, 3 and 4 among r1c1, r1c2"),
            ("clue-fillings", "Skyscraper~R2~~4", "Read from r2c6, row 2 has exactly four"),
            ("pair-support", "Thermo~R1C1~R1C2~R1C3", "each of the three cells is at least 1 more"),
            ("pair-support", "BlackDot~R1C1~R1C2", "No digit at all can go with a 5 there."),
            (
                "sum-limits",
                "Cage~8~R1C1~R1C2~R1C3",
                "at least 1+2 = 3. So each is at most 8-3 = 5.",
            ),
        ]:
            self.assert_said(technique, f".Shape~6x6.{clue}", words)

    def test_a_repeat_is_named_where_it_is_the_reason(self):
        self.assert_said("pair-support", ".Shape~4x4.Cage~6~R1C1~R1C2", "without a repeat")

    def test_a_remainder_may_be_an_equation(self):
        arrow = ".Shape~6x6.Arrow~R1C1~R1C2~R1C3.~R1C1_3_6~R1C2_1_2_3~R1C3_1_2_5"
        self.assert_said("permutations", arrow, "a 3 in r1c2 would need r1c1 = r1c3+3")

    def test_crusts_that_fit_only_one_way_round_say_so(self):
        sandwich = ".Shape~6x6.Sandwich~14~R1.~R1C1_2_6"
        self.assert_said("crust-placement", sandwich, "only be in r1c6 and r1c1 in that order")

    def test_a_chain_names_the_clue_that_narrows_a_cage(self):
        puzzle = ".Shape~6x6.Thermo~R1C1~R2C1.Cage~9~R2C1~R2C2~R2C3.~R2C2_2_3~R2C3_2_3"
        words = "(by the thermometer at r1c1). Then the 9 cage at r2c1 cannot be met"
        self.assert_said("clue-chain", puzzle, words)

    def test_cages_that_miss_the_total_of_the_grid_are_pointed_out(self):
        halves = [f"R{row}C{first}~R{row}C{first + 1}" for row in range(1, 5) for first in (1, 3)]
        cages = "".join(f".Cage~{5 + (half == halves[0])}~{half}" for half in halves)
        said = run("explain", ".Shape~4x4" + cages).stdout
        self.assertIn("add up to 41, but its digits add up to 40", said)


class Arithmetic(unittest.TestCase):
    def test_what_a_sentence_works_out_is_true_of_the_solution(self):
        checked = 0
        for position in {json.dumps(document["position"]) for document in FIXED.values()}:
            (answer,) = objects("solve", stdin=json.dumps(json.loads(position)["puzzle"]))
            (listing,) = objects(
                "steps", "--only", "clues", "--without", "clue-chain,clue-whip", stdin=position
            )
            for step in listing["steps"]:
                for left, right in equalities(step["text"]):
                    checked += 1
                    values = [value_of(side, answer["solution"]) for side in (left, right)]
                    self.assertEqual(*values, step["text"])
        self.assertGreater(checked, 300)


if __name__ == "__main__":
    unittest.main()
