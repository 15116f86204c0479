"""What each target starts from. In seeds/TARGET.txt a line of four tildes parts the inputs."""

import gzip
import json
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
FIXTURES = HERE.parent / "fixtures"
VARIANTS = ["killer", "jigsaw,thermo", "x,arrow", "kropki", "sandwich", "renban,whispers"]


def written_seeds(target):
    return (HERE / "seeds" / f"{target}.txt").read_bytes().split(b"~~~~\n")


def bare_documents(text):
    """The first step of each document, without the words, which verify does not read."""
    for line in text.splitlines():
        document = json.loads(line)
        for step in document.get("steps", [])[:1]:
            bare = {key: step[key] for key in step if key not in ("title", "text", "notation")}
            kept = {key: document[key] for key in ("version", "position")} | {"steps": [bare]}
            yield json.dumps(kept, separators=(",", ":")).encode()


def seeds_of(target):
    seeds = written_seeds(target)
    if target == "verify":
        seeds += bare_documents((FIXTURES / "stored" / "steps-1.jsonl").read_text())
    if target == "files":
        seeds += [gzip.compress(seeds[0], mtime=0) * 2, b"\xef\xbb\xbf" + seeds[1]]
        seeds += [seeds[1].replace(b"\n", b"\r\n")]
    return seeds


def steps_of_fixture(path, nonet):
    command = [nonet, "steps", "--json", "--threads=1", "--technique", path.stem, path]
    return bare_documents(subprocess.run(command, capture_output=True, check=False).stdout)


def variants_by(nonet):
    command = [nonet, "generate", "--size=6", "--seed=1", "--format=fpuzzles-json", "--rules"]
    return [subprocess.check_output([*command, rules]) for rules in VARIANTS]


def steps_of_variant(variant, nonet):
    """One step of each technique that applies at the start."""
    found = json.loads(subprocess.check_output([nonet, "steps", "--json"], input=variant))
    for step in {step["technique"]: step for step in found["steps"]}.values():
        yield from bare_documents(json.dumps(found | {"steps": [step]}))


def stronger_seeds_of(target, nonet):
    """Too many or too slow to replay in every test run."""
    fixtures = sorted((FIXTURES / "techniques").glob("*.txt"))
    if target == "verify":
        seeds = [seed for path in fixtures for seed in steps_of_fixture(path, nonet)]
        return seeds + [s for each in variants_by(nonet) for s in steps_of_variant(each, nonet)]
    if target == "cases":
        return [path.read_bytes().splitlines()[0] for path in fixtures]
    return written_seeds("lines") + variants_by(nonet) if target == "files" else []
