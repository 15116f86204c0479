"""Replays every seed and finding through its target or, given a folder to work in, fuzzes.

FUZZ_SECONDS is the processor time for each target (600), and FUZZ_TARGETS names some of them.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from seeds import HERE, seeds_of, stronger_seeds_of

TARGETS = sorted(path.stem for path in (HERE / "targets").glob("*.c"))
LIMITS = [
    "-max_len=8192",
    "-len_control=100",
    "-timeout=20",
    "-rss_limit_mb=2048",
    "-malloc_limit_mb=128",
]

# A command that refuses to go on says why and frees nothing, so this target starts afresh often.
EXTRA_FLAGS = {"checkpoint": ["-close_fd_mask=2", "-runs=30000"]}
EXTRA_ENVIRONMENT = {"checkpoint": {"ASAN_OPTIONS": "detect_leaks=0"}}


def sow(folder, seeds):
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"seed-{number}" for number in range(len(seeds))]
    for path, seed in zip(paths, seeds, strict=True):
        path.write_bytes(seed)
    return paths


def findings_of(target):
    return sorted((HERE / "findings" / target).glob("*"))


def run(fuzzer, target, arguments):
    """Returns whether all went well, and the log."""
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            [fuzzer, *arguments],
            cwd=scratch,
            env={**os.environ, "NONET_FUZZ_TARGET": target, **EXTRA_ENVIRONMENT.get(target, {})},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=False,
        )
    log = done.stderr.decode(errors="replace")
    if done.returncode:
        print(f"{target} failed:\n{log[-8000:]}", flush=True)
    return done.returncode == 0, log


def replay(fuzzer, target):
    with tempfile.TemporaryDirectory() as folder:
        inputs = sow(Path(folder), seeds_of(target)) + findings_of(target)
        passed, log = run(fuzzer, target, inputs)
    return passed and log.count("Running: ") == len(inputs) > 0


def seconds_spent():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def last_number(name, log):
    return int(["0", *re.findall(rf"{name}: +(\d+)", log)][-1])


def fuzz(fuzzer, nonet, target, work, seconds):
    """The corpus grows from one run to the next. libFuzzer's own limit is on the clock's time."""
    corpus = work / "corpus" / target
    if not corpus.exists():
        sow(corpus, stronger_seeds_of(target, nonet))
    seeds = work / "seeds" / target
    sow(seeds, seeds_of(target) + [path.read_bytes() for path in findings_of(target)])
    flags = [*LIMITS, *EXTRA_FLAGS.get(target, []), "-print_final_stats=1"]
    flags += [f"-dict={HERE}/dictionaries/{target}.dict", f"-artifact_prefix={work}/{target}-"]

    start, spent, executions, edges, passed = seconds_spent(), 0, 0, 0, True
    while passed and spent < seconds:
        limit = f"-max_total_time={int(seconds - spent) + 1}"
        passed, log = run(fuzzer, target, [*flags, limit, corpus, seeds])
        executions += last_number("number_of_executed_units", log)
        edges = last_number("cov", log)
        spent = seconds_spent() - start
    print(f"{target}: {spent:.0f} s, {executions} executions, {edges} edges", flush=True)
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("fuzzer", "nonet", "--work"):
        parser.add_argument(name, type=lambda path: Path(path).resolve())
    given = parser.parse_args()
    targets = os.environ.get("FUZZ_TARGETS", "").split() or TARGETS
    seconds = int(os.environ.get("FUZZ_SECONDS") or 600)
    if given.work:
        results = [fuzz(given.fuzzer, given.nonet, each, given.work, seconds) for each in targets]
    else:
        results = [replay(given.fuzzer, each) for each in targets]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
