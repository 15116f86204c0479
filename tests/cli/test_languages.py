"""A step of every technique, in every language and in sentences that a person can follow."""

import functools
import json
import re
import subprocess
import sys
import unittest

from harness import ROOT, lines, objects, run

OTHERS = ("de", "es", "zh")
PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
FORCING = "........1.....2.3...4.5..........5.....61.4..78.............6.5...2.7...23...8..."
CATALOGUE = {each["id"]: each for each in objects("techniques")}

# Words of the English sentences that are also words of the language.
SHARED = {
    "de": {"also", "an", "in", "rest", "ring", "segment", "so", "was"},
    "es": {"base", "diagonal", "no", "once"},
}


@functools.cache
def example_hints(language):
    ask = ["hint", "--messages", "--language", language, "--only"]
    return {name: objects(*ask, name, each["example"])[0] for name, each in CATALOGUE.items()}


def said(hint):
    return " ".join([hint["message"], hint["where"], hint["steps"][0]["text"]])


def latin_words(text):
    return set(re.findall(r"[a-zà-ÿß]{2,}", text.lower()))


def sentences(text):
    return re.split(r"(?<=\.)\s", re.sub(r"^(-|\d+\.) ", "", text, flags=re.MULTILINE))


class Translations(unittest.TestCase):
    def test_the_po_files_are_whole_and_are_what_is_compiled(self):
        script = [sys.executable, "-B", ROOT / "scripts" / "translations.py", "--check"]
        done = subprocess.run(script, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_no_english_is_left_in_a_step(self):
        english = latin_words(" ".join(map(said, example_hints("en").values())))
        for language in OTHERS:
            for name, hint in example_hints(language).items():
                left = (latin_words(said(hint)) & english) - SHARED.get(language, set())
                self.assertEqual(left, set(), f"{name} in {language}")
                self.assertNotRegex(said(hint), "[{|}]")

    def test_no_cell_or_number_is_lost(self):
        for language in OTHERS:
            for name, hint in example_hints(language).items():
                english, own = (
                    set(re.findall(r"r\d+c\d+|\d+", said(each)))
                    for each in (example_hints("en")[name], hint)
                )
                self.assertLessEqual(english, own, f"{name} in {language}")

    def test_only_the_words_change(self):
        def facts(hint):
            step = {**hint["steps"][0], "title": None, "text": None}
            return {**hint, "steps": step, "message": None, "where": None}

        for language in OTHERS:
            hints = example_hints(language)
            for name, hint in hints.items():
                self.assertEqual(facts(hint), facts(example_hints("en")[name]))
            proofs = "\n".join(json.dumps(hints[name]) for name in hints if name != "guessing")
            self.assertEqual(run("verify", stdin=proofs).returncode, 0)

    def test_techniques_have_their_community_s_names_and_a_summary(self):
        titles = {"de": "Naked Quadruple", "es": "Cuarteto desnudo", "zh": "显性四数组"}
        for language, title in titles.items():
            self.assertEqual(example_hints(language)["naked-quad"]["steps"][0]["title"], title)
            for each in objects("techniques", "--language", language):
                english = CATALOGUE[each["id"]]
                self.assertNotEqual(each["summary"], english["summary"])
                self.assertEqual(each["level"], english["level"])

    def test_the_command_s_own_words(self):
        for command in (
            ["hint", "--stage", "where", PUZZLE],
            ["explain", "--skip-singles", "--only", "singles", FORCING],
            ["grade", PUZZLE],
            ["solve", "." * 81],
            ["check", "33" + PUZZLE[2:]],
        ):
            text = run(*command, "--language", "zh-CN").stdout.replace("--stage result", "")
            self.assertRegex(text, "[一-龥]")
            self.assertEqual(latin_words(text), set(), text)
        self.assertEqual(lines("grade", "--language", "de", PUZZLE), ["schwer 1798"])
        self.assertEqual(run("hint", "--language", "xx", PUZZLE).returncode, 2)


class Sentences(unittest.TestCase):
    def test_none_is_longer_than_45_words(self):
        documents = [*example_hints("en").values(), *objects("explain", FORCING)]
        hard = ("bug", "bug-lite", "msls", "sk-loop", "tridagon", "medusa", "forcing-net")
        for name in hard:
            documents += objects("steps", "-t", name, CATALOGUE[name]["example"])
        for step in (step for document in documents for step in document["steps"]):
            for sentence in sentences(step["text"]):
                self.assertLessEqual(len(sentence.split()), 45, sentence)

    def test_cases_that_end_alike_are_told_once(self):
        (path,) = objects("explain", "--short", FORCING)
        (plain,) = objects("explain", FORCING)
        texts = [s["text"] for s in path["steps"] + plain["steps"] if "go on alike" in s["text"]]
        self.assertTrue(texts)
        for text in texts:
            self.assertNotRegex(text, r"[^\n]Case \d")
            self.assertRegex(text, r"\nCases \d[^\n]* go on alike\. Then ")

    def test_a_firework_gives_a_reason_for_each_part_of_its_result(self):
        text = example_hints("en")["firework"]["steps"][0]["text"]
        self.assertIn("fill those three cells, one each, so r3c9 is not 1.", text)
        self.assertIn("cells off those lines lose it: r1c5, r1c6 and r2c5 are not 6", text)


if __name__ == "__main__":
    unittest.main()
