"""verify: what it refuses, how its input may be laid out, and the stored sample of steps."""

import copy
import gzip
import json
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import FIXTURES, NONET, SANITIZED, lines, objects, run

CATALOGUE = {row["id"]: row for row in objects("techniques")}
STORED = FIXTURES / "stored" / "steps-1.jsonl"


def stored_documents():
    return [json.loads(line) for line in STORED.read_text().splitlines()]


def verify(document):
    done = run("verify", stdin=json.dumps(document))
    return done.returncode, (done.stdout + done.stderr).strip()


def verify_bytes(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "steps.json"
        path.write_bytes(content)
        done = run("verify", path)
    return done.returncode, done.stdout.splitlines(), done.stderr


def verdicts(documents):
    """For each document: proved, failed or error."""
    said = lines("verify", stdin="\n".join(map(json.dumps, documents)))
    return [line.split()[0].rstrip(":") for line in said]


class Refusals(unittest.TestCase):
    def setUp(self):
        (self.found,) = objects("steps", "-t", "xy-wing", CATALOGUE["xy-wing"]["example"])
        self.step = self.found["steps"][0]

    def refuses(self, words):
        status, said = verify(self.found)
        self.assertEqual(status, 1)
        self.assertIn(words, said)

    def test_a_missing_truth(self):
        self.step["truths"].pop()
        self.refuses("too few truths")

    def test_a_true_candidate_eliminated(self):
        (solution,) = lines("solve", CATALOGUE["xy-wing"]["example"])
        cell = next(
            cell for cell, digits in enumerate(self.found["position"]["candidates"]) if digits
        )
        self.step["eliminate"].append(f"{solution[cell]}r{cell // 9 + 1}c{cell % 9 + 1}")
        self.refuses("do not rule out")

    def test_a_missing_witness(self):
        del self.step["witness"]
        self.refuses("step 1 (xy-wing)")

    def test_another_technique_s_name(self):
        self.step["technique"] = "naked-triple"
        self.refuses("step 1 (naked-triple)")

    def test_a_false_assumption(self):
        self.step["assumes"] = ["unique"]
        self.refuses("misstates what it assumes")

    def test_links_that_are_too_few_or_beside_the_point(self):
        links = self.step["links"]
        self.step["links"] = links[:1]
        self.refuses("needs a link that it does not name")
        self.step["links"] = [*links, self.step["eliminate"][0][1:]]
        self.refuses("holds no candidate of its truths")

    def test_a_part_that_its_technique_has_no_use_for(self):
        self.step["witness"].append({"role": "fins", "candidates": self.step["eliminate"]})
        self.refuses("does not belong")

    def test_a_path_that_stops_short_or_skips_a_step(self):
        (path,) = objects("explain", CATALOGUE["xy-wing"]["example"])
        for steps in (path["steps"][:-1], path["steps"][1:]):
            self.assertEqual(verify({**path, "steps": steps})[0], 1)

    def test_unreadable_documents(self):
        headless = copy.deepcopy(self.found)
        headless["position"]["givens"] = "123"
        for document, words in (
            ({**self.found, "version": 3}, "newer"),
            ({**self.found, "version": 2**40}, "newer"),
            ({**self.found, "version": 0}, "no version"),
            ({**self.found, "kind": "walk"}, "kind is not path"),
            (headless, "not 81 cells"),
            ({}, "no version"),
            ([], "empty"),
        ):
            status, said = verify(document)
            self.assertEqual(status, 2)
            self.assertIn(words, said)


PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
STATUSES = ("solved", "found", "stuck", "gave-up", "mistake", "multiple", "none", "conflict")
POSITIONS = {
    "solved": PUZZLE,
    "multiple": "." * 9 + PUZZLE[9:],
    "none": "34" + PUZZLE[2:],
    "conflict": "33" + PUZZLE[2:],
    "mistake": f":0000:x:3+4{PUZZLE[2:]}::::",
}


class Claims(unittest.TestCase):
    def assert_only_the_truth_holds(self, document, changes):
        lies = [changed(document, path, value) for path, value in changes]
        self.assertEqual(verdicts([document, *lies]), ["proved"] + ["failed"] * len(lies))

    def test_no_status_passes_for_another(self):
        for status, position in POSITIONS.items():
            for command in ("explain", "hint", "steps"):
                with self.subTest(status=status, command=command):
                    (document,) = objects(command, position)
                    if command == "explain":
                        self.assertEqual(document["status"], status)
                    others = {*STATUSES, "fine"} - {document["status"]}
                    self.assert_only_the_truth_holds(document, [(["status"], s) for s in others])

    def test_a_path_that_is_stuck(self):
        (path,) = objects("explain", "--only", "singles", CATALOGUE["x-wing"]["example"])
        self.assertEqual((path["status"], verify(path)[0]), ("stuck", 0))
        (path,) = objects("explain", "--only", "naked-single,hidden-single", PUZZLE)
        self.assertIn("applies", verify({**path, "status": "stuck", "steps": path["steps"][:5]})[1])

    def test_the_mistake(self):
        (document,) = objects("hint", POSITIONS["mistake"])
        lies = [(["mistake", "candidate"], "5r1c2"), (["mistake", "kind"], "removed-candidate")]
        self.assert_only_the_truth_holds(document, lies)

    def test_a_hint_s_technique_and_next_position(self):
        for options in ([], ["--to-digit"]):
            (hint,) = objects("hint", *options, CATALOGUE["pointing"]["example"])
            (later,) = objects("hint", hint["next"])
            lies = [(["technique"], "x-wing"), (["next"], later["next"]), (["next"], "nonsense")]
            self.assert_only_the_truth_holds(hint, lies)

    def test_a_single_s_blockers_and_size(self):
        for technique in ("hidden-single", "naked-single"):
            (hint,) = objects("hint", "--only", technique, CATALOGUE[technique]["example"])
            step, path = hint["steps"][0], ["steps", 0, "blockers"]
            lies = [(path, step["blockers"][1:]), (path, [*step["blockers"], *step["place"]])]
            self.assert_only_the_truth_holds(hint, [*lies, (["steps", 0, "size"], 2)])

    def test_the_marks_of_a_list(self):
        for puzzle in (CATALOGUE["xy-wing"]["example"], POSITIONS["multiple"]):
            (found,) = objects("steps", "-t", "xy-wing,pointing", "--sort", "progress", puzzle)
            step = found["steps"][0]
            other_finish = "basics" if step.get("finishes") == "singles" else "singles"
            lies = [
                (["steps", 0, "progress"], step["progress"] + 1),
                (["steps", 0, "finishes"], other_finish),
                (["verdict"], "unique" if found["verdict"] == "multiple" else "multiple"),
                (["left_out"], [step["technique"]]),
                (["cut_short"], ["x-wang"]),
            ]
            self.assert_only_the_truth_holds(found, lies)

    def test_the_reading_and_that_it_is_least(self):
        puzzles = run("generate", "-n", 4, "--seed", 1, "--level", "hard").stdout
        short = objects("explain", "--short", stdin=puzzles)
        self.assertEqual(set(verdicts(short)), {"proved"})
        self.assert_only_the_truth_holds(short[0], [(["reading"], short[0]["reading"] - 1)])
        boasts = [{**path, "shortest": True} for path in objects("explain", stdin=puzzles)]
        self.assertIn("failed", verdicts(boasts))

    def test_the_solution_and_the_positions(self):
        (path,) = objects("explain", "--solution", "--positions", PUZZLE)
        self.assertEqual([path["solution"]], lines("solve", PUZZLE))
        self.assertEqual(path["steps"][0]["position"], path["position"])
        self.assertEqual(81 - path["steps"][3]["position"]["entries"].count("."), 3)
        lies = [
            (["solution"], path["solution"][::-1]),
            (["steps", 1, "position"], path["position"]),
        ]
        self.assert_only_the_truth_holds(path, lies)
        self.assertNotIn("solution", objects("explain", "--solution", POSITIONS["multiple"])[0])

    def test_a_logic_s_rank(self):
        example = CATALOGUE["x-wing"]["example"]
        (fish,) = objects("hint", "--only", "x-wing", example)[0]["steps"]
        sets = ["--truths", " ".join(fish["truths"]), "--links", " ".join(fish["links"])]
        (answer,) = objects("logic", *sets, example)
        self.assert_only_the_truth_holds(answer, [(["rank"], 1), (["rank_0_links"], [])])

    def test_other_rules_are_not_judged_as_classic(self):
        (path,) = objects("explain", PUZZLE)
        for place, value in (
            (["position", "antiknight"], True),
            (["position", "diagonal+"], True),
            (["position", "size"], 6),
            (["position", "puzzle"], {"killercage": [{"cells": ["R1C1"], "value": "3"}]}),
            (["Anti-King"], True),
            (["rules"], "Anti-knight."),
            (["steps", 0, "clues"], ["cage 1"]),
        ):
            status, said = verify(changed(path, place, value))
            self.assertEqual(status, 2, place)
            self.assertIn("size or rule", said)
        self.assertEqual(verify({**path, "size": 9, "antiknight": False, "rules": []})[0], 0)

    @unittest.skipIf(SANITIZED, "a sanitizer needs more addresses than the cap")
    def test_lack_of_memory_is_never_a_failed_proof(self):
        (hint,) = objects("hint", "--only", "xy-wing", CATALOGUE["xy-wing"]["example"])
        hint["steps"][0]["witness"].append({"role": "fins", "digits": [1] * (1 << 18)})
        said = set()
        for mebibytes in range(14, 34):
            cap = (mebibytes << 20,) * 2
            done = subprocess.run(
                [NONET, "verify", "--threads", "1"],
                input=json.dumps(hint),
                capture_output=True,
                text=True,
                check=False,
                preexec_fn=lambda cap=cap: resource.setrlimit(resource.RLIMIT_AS, cap),
            )
            said.add(done.stdout if done.returncode == 1 else done.returncode)
        self.assertEqual(said, {2, verify(hint)[1] + "\n"})


class Links(unittest.TestCase):
    def test_two_eliminated_candidates_can_need_a_link(self):
        cases = (FIXTURES / "techniques" / "color-wrap.txt").read_text()
        found = objects("steps", "--only", "color-wrap", stdin=cases)
        self.assertEqual(set(verdicts(found)), {"proved"})

    def test_a_spare_link_of_one_s_own_is_allowed_but_is_not_occupied(self):
        example = CATALOGUE["x-wing"]["example"]
        (hint,) = objects("hint", "--only", "x-wing", example)
        (fish,) = hint["steps"]
        uncovered, spare = [
            f"r{cell // 9 + 1}c{cell % 9 + 1}"
            for cell, digits in enumerate(hint["position"]["candidates"])
            if len(digits) > 1 and fish["truths"][0][0] not in digits
        ][:2]
        truths, links = " ".join([*fish["truths"], uncovered]), " ".join([*fish["links"], spare])
        (answer,) = objects("logic", "--truths", truths, "--links", links, example)
        self.assertEqual((answer["rank"], answer["rank_0_links"]), (0, fish["links"]))
        self.assertEqual(verify(answer)[0], 0)
        answer["steps"][0]["witness"][-1]["constraints"].append(spare)
        self.assertIn("always occupied", verify(answer)[1])


def places_in(value, path=()):
    """The path to each member of an object, and to the first of each list of names."""
    members = value.items() if isinstance(value, dict) else []
    if isinstance(value, list):
        members = enumerate(value if value and isinstance(value[0], dict) else value[:1])
    for key, member in members:
        yield (*path, key), member
        yield from places_in(member, (*path, key))


MISSING = object()


def changed(document, path, value):
    result = copy.deepcopy(document)
    holder = result
    for key in path[:-1]:
        holder = holder[key]
    if value is MISSING:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return result


class DamagedJson(unittest.TestCase):
    """Between them, these steps have every key and every kind of list."""

    TECHNIQUES = ("hidden-single", "xy-wing", "unique-rectangle", "subset-counting", "x-chain")

    def setUp(self):
        firsts = {}
        for document in stored_documents():
            step = {key: value for key, value in document["steps"][0].items() if key != "title"}
            if "text" not in step:
                firsts.setdefault(step["technique"], {**document, "steps": [step]})
        self.documents = [firsts[technique] for technique in self.TECHNIQUES]
        self.assertEqual(verdicts(self.documents), ["proved"] * len(self.TECHNIQUES))

    def assert_none_proved(self, changes):
        said = verdicts(changed(*change) for change in changes)
        proved = [
            change[1:] for change, word in zip(changes, said, strict=True) if word == "proved"
        ]
        self.assertEqual(proved, [])
        self.assertEqual(set(said), {"failed", "error"})

    def test_a_value_of_the_wrong_type_is_never_proved(self):
        self.assert_none_proved(
            [
                (document, path, wrong)
                for document in self.documents
                for path, value in places_in(document)
                for wrong in (None, True, 1.5, -1, "x", [[]], {"x": 1})
                if wrong != value or type(wrong) is not type(value)
            ]
        )

    def test_a_missing_key_is_never_proved_unless_it_says_nothing(self):
        optional = ("kind", "basis", "links")
        self.assert_none_proved(
            [
                (document, path, MISSING)
                for document in self.documents
                for path, value in places_in(document)
                if isinstance(path[-1], str) and path[-1] not in optional and value != []
            ]
        )

    def test_keys_of_a_later_release_are_passed_over(self):
        document = self.documents[1]
        holders = [(), ("position",), ("steps", 0), ("steps", 0, "witness", 0)]
        later = [changed(document, (*holder, "later"), [1]) for holder in holders]
        self.assertEqual(verdicts(later), ["proved"] * len(holders))


class Layouts(unittest.TestCase):
    def setUp(self):
        self.documents = stored_documents()[:3]
        self.documents[1]["steps"][0]["text"] = 'Braces }{ and "quotes" }\n{ stay text.'
        self.documents[2]["steps"][0]["truths"].pop()
        self.compact = [json.dumps(each, separators=(",", ":")) for each in self.documents]
        self.expected = verify_bytes("\n".join(self.compact).encode())

    def test_every_layout_gives_the_same_answers(self):
        self.assertEqual([line[:6] for line in self.expected[1]], ["proved", "proved", "failed"])
        pretty = [json.dumps(each, indent=2, sort_keys=True) for each in self.documents]
        listed = json.dumps(self.documents, indent="\t")
        layouts = {
            "pretty": "\n".join(pretty) + "\n",
            "not indented": "\n".join(json.dumps(each, indent=0) for each in self.documents),
            "end to end": "".join(self.compact),
            "two on a line": f"{self.compact[0]} {self.compact[1]}\n{self.compact[2]}",
            "empty lines": "\n\n  " + " \n\n".join(self.compact) + "\n\n",
            "array": json.dumps(self.documents),
            "pretty array": listed,
            "array of lines": "[\n" + ",\n".join(self.compact) + "\n]\n",
            "several arrays": f"[{self.compact[0]}]\n[]{self.compact[1]}\n[{self.compact[2]}]",
        }
        for name, text in layouts.items():
            for content in (
                text.encode(),
                text.replace("\n", "\r\n").encode("utf-8-sig"),
                gzip.compress(text.encode()),
            ):
                self.assertEqual(verify_bytes(content), self.expected, name)

    def test_a_long_input_is_cut_in_the_right_places(self):
        many = self.documents * 60
        for text in (json.dumps(many, indent=1), "\n".join(map(json.dumps, many))):
            self.assertEqual(lines("verify", stdin=text), self.expected[1] * 60)

    def test_a_bad_object_keeps_its_place_and_names_its_line(self):
        first, second, _ = self.compact
        pretty = json.dumps(self.documents[1], indent=2)
        for bad, line in (
            (second.replace(":", ";", 1), 2),
            (second[:200], 2),
            ("not JSON", 2),
            (pretty.replace('"kind":', '"kind"', 1), 4),
        ):
            status, said, message = verify_bytes(f"{first}\n{bad}\n{first}\n".encode())
            proved = self.expected[1][0]
            self.assertEqual((status, said), (2, [proved, "error", proved]))
            self.assertIn(f"steps.json:{line}: the JSON cannot be read", message)

    def test_a_broken_array_and_other_encodings_are_named(self):
        first = self.compact[0]
        for content, words in (
            (f"[{first},".encode(), "cut short"),
            (f"[{first} {first}]".encode(), "',' or ']' expected"),
            (first.encode("utf-16"), "UTF-16"),
            (first.encode("utf-16-le"), "UTF-16"),
        ):
            status, said, message = verify_bytes(content)
            self.assertEqual((status, said[-1]), (2, "error"))
            self.assertIn(words, message)

    def test_an_object_past_a_limit_is_refused(self):
        for content, words in (
            (b'{"steps":[' + b" " * (33 << 20) + b"]}", "larger than 32 MiB"),
            (b'{"steps":[' + b"{}," * (1 << 20) + b"{}]}", "128 MiB of memory"),
            (b" " * (2 << 20), "1 MiB of white space"),
            (b"[" + b"\r\n" * (1 << 20), "1 MiB of white space"),
        ):
            status, said, message = verify_bytes(content)
            self.assertEqual((status, said), (2, ["error"]))
            self.assertIn(words, message)

    def test_an_object_is_answered_before_the_input_ends(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([NONET, "verify"], **pipes) as process:
            for document, expected in zip(self.documents, self.expected[1], strict=True):
                print(json.dumps(document, indent=2), file=process.stdin, flush=True)
                self.assertEqual(process.stdout.readline().strip(), expected)


class Stored(unittest.TestCase):
    """A witness's layout is a stored format. Add lines to the sample, but never change one."""

    def test_it_has_every_kind_of_document_and_a_step_of_every_technique(self):
        documents = stored_documents()
        self.assertEqual({each["kind"] for each in documents}, {"path", "hint", "steps"})
        techniques = {step["technique"] for each in documents for step in each["steps"]}
        self.assertEqual(techniques, set(CATALOGUE))

    def test_all_but_the_guess_is_still_proved(self):
        for document, answer in zip(stored_documents(), objects("verify", STORED), strict=True):
            guesses = [step for step in document["steps"] if step["assumes"] == ["guess"]]
            self.assertEqual(answer["steps"], len(document["steps"]))
            self.assertEqual(
                [each["fault"] for each in answer["faults"]], ["is a guess"] * len(guesses)
            )


if __name__ == "__main__":
    unittest.main()
