"""What users' programs rely on: commands, flags, named values, exit statuses, JSON keys, and the
versions of stored formats.

The command is held against fixtures/contract/command.txt. Whatever is missing from the command is a
break. Whatever is new is added to the file by running this with NONET_RECORD=1.
"""

import functools
import json
import os
import re
import subprocess
import textwrap
import unittest
from collections import defaultdict

from harness import FIXTURES, ROOT, SANITIZED, InFolder, command_names, flags_of, objects, run

CONTRACT = FIXTURES / "contract" / "command.txt"
STORED = FIXTURES / "stored"
PREAMBLE = """\
# The command's contract, which tests/cli/test_contract.py checks and adds to. Nothing leaves it.
# What is indented holds for each subject above it. A flag that ends in = takes a value.
"""

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
X_WING = "3.9.....1...7..3...1......8....93.27....76.....725.6.92..6.7.....59..1.6..4.8.7.2"
SEVERAL = PUZZLE[:63] + "." * 18
INPUTS = {
    "a puzzle": f"{PUZZLE} a note",
    "several solutions": SEVERAL,
    "no solution": "34" + PUZZLE[2:],
    "a conflict": "33" + PUZZLE[2:],
    "a mistake": "3+4" + PUZZLE[2:],
    "a short line": PUZZLE[1:],
}
READERS = [
    "check",
    "solve",
    "solve --first",
    "solve --all --limit 2",
    "count",
    "explain",
    "hint",
    "hint --stage technique",
    "hint --stage where",
    "steps --technique singles",
    "logic --truths r1c2",
    "grade",
    "grade --why",
    "grade --summary",
    "grade --scale se",
    "grade --scale whip",
    "grade --scale depth",
    "grade --scale bxb",
    "near --remove 1 --add 0",
    "inspect --backdoors --unavoidable 4 --automorphisms --twins",
    "minimize",
    "shuffle --seed 1",
    "canon",
    "convert",
]
ENUMERATIONS = {"status", "kind", "verdict", "basis", "w_status", "b_status", "p_status"}
TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


def shape(value, path=""):
    """Each path into a JSON value with its type, and the word itself where words are fixed."""
    if isinstance(value, dict):
        found = {f"{path}:object"} if path else set()
        for key, member in value.items():
            name = "*" if path == "counts" else key
            found |= shape(member, f"{path}.{name}" if path else name)
        return found
    if isinstance(value, list):
        return {f"{path}:list"}.union(*(shape(member, f"{path}[]") for member in value))
    fixed = path.rpartition(".")[2] in ENUMERATIONS
    return {f"{path}:{TYPES[type(value)]}"} | ({f"{path}={value}"} if fixed else set())


def flag_facts():
    return {
        f"flags of {command}": {
            name + ("=" if value else "")
            for flag, (letter, value) in flags_of(command).items()
            for name in (flag, letter)
            if name
        }
        for command in command_names()
    }


@functools.cache
def named_values():
    """What bash would offer after each flag."""
    script = run("help", "--format", "bash").stdout
    for command in command_names():
        for flag, (_, value) in flags_of(command).items():
            if value:
                script += f"COMP_LINE='nonet {command} {flag} ' COMP_POINT=99 _nonet\n"
                script += f'echo {command} {flag} "${{COMPREPLY[@]}}"\n'
    rows = subprocess.check_output(["bash"], input=script, text=True).splitlines()
    return {(command, flag): words for command, flag, *words in map(str.split, rows) if words}


def witness_samples():
    """Stored steps that between them have every key of a step."""
    seen = set()
    for line in (STORED / "steps-1.jsonl").read_text().splitlines():
        document = json.loads(line)
        if not shape(document["steps"]) <= seen:
            seen |= shape(document["steps"])
            yield document["steps"][0]["technique"], json.dumps(document["position"])


def questions():
    """A command line, what it is asked about, and the text of that."""
    for words in READERS:
        for about, text in INPUTS.items():
            yield words, about, text
    path = run("explain", "--json", PUZZLE).stdout
    case = f":0300:3:{X_WING}::352::"
    yield "verify", "a path", path
    yield "verify", "a false path", path.replace('"truths":["', '"truths":["r0')
    yield "verify", "no steps", "{}"
    yield "regress", "a case", case
    yield "regress", "a case that fails", case.replace(":0300:", ":0200:")
    yield "regress", "a short line", case.replace(X_WING, X_WING[1:])
    yield "logic --truths 3c39 --links 3r57", "an X-Wing", X_WING
    yield "hint", "a removed candidate", f":0000:x:{PUZZLE}:512:::"
    yield "explain --only singles", "an X-Wing", X_WING
    yield "solve --max-guesses 1", "an empty grid", "." * 81
    yield "count --limit 2", "several solutions", SEVERAL
    yield "grade --scale whip", "a deep Sukaku", (FIXTURES / "deep-sukaku.txt").read_text()
    yield "generate --seed 1 --technique naked-pair --practice --solutions --grades", "nothing", ""
    yield "generate --seed 1 --clues 17 --work-limit 1", "nothing", ""
    yield "inspect --sub-puzzles", "an X-Wing", X_WING
    yield "hunt --seed 1 --se 7- --bxb 0 -n 1", "nothing", ""
    yield "hunt --seed 1 --clues 17 --rounds 1", "nothing", ""
    yield "sample --seed 1", "nothing", ""
    yield "sample --seed 1 --puzzles", "nothing", ""
    yield "daily 2027-01-04 --solutions --grades", "nothing", ""
    yield "techniques", "nothing", ""
    yield "techniques --lessons", "nothing", ""
    yield "convert --list", "nothing", ""


def answer_facts():
    facts = defaultdict(set)
    for words, about, text in questions():
        done = run(*words.split(), "--json", stdin=text + "\n")
        facts[f"{words}, given {about}"].add(f"exit={done.returncode}")
        for answer in map(json.loads, done.stdout.splitlines()):
            facts[f"JSON of {words.split()[0]}"] |= shape(answer)
            if "status" in answer:
                facts[f"{words}, given {about}"].add(f"status={answer['status']}")
    for technique, position in witness_samples():
        facts["JSON of steps"] |= shape(objects("steps", "-t", technique, stdin=position)[0])

    # Which keys a witness has in a path or a hint depends on the steps that they happen to take.
    for command in ("explain", "hint", "logic"):
        keys = facts[f"JSON of {command}"]
        keys -= {key for key in keys & facts["JSON of steps"] if key.startswith("steps[].")}
    return facts


def word_facts(folder):
    """The answers that are single words or numbers, and the statuses of what has no --json."""
    facts = {}
    for command in ("check", "solve", "count", "serate"):
        for about, text in INPUTS.items():
            done = run(command, stdin=text)
            said = {f"text={word}" for word in done.stdout.split()[:1] if len(word) < 81}
            facts[f"{command} in text, given {about}"] = {f"exit={done.returncode}", *said}
    for about in ("a puzzle", "several solutions"):
        for words in ("draw", "draw --step 1", "book"):
            done = run(*words.split(), "-o", folder / "out.pdf", stdin=INPUTS[about])
            facts[f"{words}, given {about}"] = {f"exit={done.returncode}"}
    for command in command_names():
        facts[f"{command} --no-such-flag"] = {f"exit={run(command, '--no-such-flag').returncode}"}
    return facts


def observed(folder):
    values = {f"values of {c} {flag}": set(words) for (c, flag), words in named_values().items()}
    return {**flag_facts(), **values, **answer_facts(), **word_facts(folder)}


def read_contract():
    facts = {}
    for block in CONTRACT.read_text().removeprefix(PREAMBLE).strip().split("\n\n"):
        subjects, _, words = block.partition("\n    ")
        facts.update(dict.fromkeys(subjects.splitlines(), set(words.split())))
    return facts


def write_contract(facts):
    alike = defaultdict(list)
    for subject, words in facts.items():
        alike[" ".join(sorted(words))].append(subject)
    text = PREAMBLE
    for words, subjects in alike.items():
        wrapped = textwrap.indent(textwrap.fill(words, 96, break_on_hyphens=False), "    ")
        text += "\n".join(["", *subjects, wrapped, ""])
    CONTRACT.write_text(text)


def only_in(facts, others):
    return sorted(f"{s}: {w}" for s, words in facts.items() for w in words - others.get(s, set()))


@unittest.skipIf(SANITIZED, "the plain build has the same contract")
class Contract(InFolder):
    maxDiff = None

    def test_nothing_is_gone_and_nothing_is_unrecorded(self):
        recorded, facts = read_contract(), observed(self.folder)
        self.assertEqual(only_in(recorded, facts), [], "a break: users rely on these")
        if os.environ.get("NONET_RECORD"):
            write_contract(facts)
        else:
            self.assertEqual(only_in(facts, recorded), [], "new: record with NONET_RECORD=1")

    def test_each_named_value_is_taken(self):
        tried = set()
        for (command, flag), words in named_values().items():
            kind = flags_of(command)[flag][1]
            if (flag, *words) in tried or kind == "TECHNIQUE":
                continue
            tried.add((flag, *words))
            for word in [",".join(words)] if kind == "LIST" else words:
                given = [flag, word + "2" * word.endswith("=")]
                given += {"generate": ["-n", 0], "book": ["-o", "a.pdf"]}.get(command, [])
                given += ["--rounds", 1] * (command == "hunt")
                given += ["--mine", "x-wing", "-"] * (flag == "--beyond")
                self.assertNotIn("Try 'nonet", run(command, *given).stderr)

    def test_each_version_of_each_stored_format_has_a_sample(self):
        run("check", PUZZLE, "--resume", "-o", self.folder / "out")
        app = "".join(path.read_text() for path in (ROOT / "web" / "src").rglob("*.ts"))
        drafts = (ROOT / "web" / "src" / "set" / "drafts.ts").read_text()
        header = (ROOT / "include" / "nonet.h").read_text()
        newest = {
            "steps": objects("explain", stdin="1..4.4.22.4.43.1")[0]["version"],
            "grades": objects("grade", PUZZLE)[0]["version"],
            "daily": objects("daily")[0]["version"],
            "checkpoint": json.loads((self.folder / "out.checkpoint").read_text())["version"],
            "game": int(re.search(r'"nonet-game";\nconst VERSION = (\d+)', app)[1]),
            "hunt": int(re.search(r"NONET_HUNT_FORMAT (\d+)", header)[1]),
            "course": int(re.search(r'"nonet.course";\nconst VERSION = (\d+)', app)[1]),
            "draft": int(re.search(r"VERSION = (\d+)", drafts)[1]),
            "times": int(re.search(r'"nonet.times";\nconst VERSION = (\d+)', app)[1]),
            "preferences": int(re.search(r"USUAL.* = {\n  version: (\d+)", app)[1]),
        }
        wanted = {f"{name}-{n + 1}" for name, version in newest.items() for n in range(version)}
        samples = {re.match(r"[a-z]+-\d+", path.stem)[0] for path in STORED.iterdir()}
        self.assertEqual(samples, wanted)


if __name__ == "__main__":
    unittest.main()
