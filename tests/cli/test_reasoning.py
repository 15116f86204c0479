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
    text = text.partition("Suppose")[0]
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
