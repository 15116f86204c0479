#!/usr/bin/env python3
"""Times the generator beside Simon Tatham's Solo, in processor time for each puzzle."""

import argparse
import resource
import shlex
import statistics
import subprocess

# Solo's parameters, how many it makes, and the request whose levels `grade` gives those puzzles.
ROUNDS = 5
CASES = [
    ("2x3dt", 400, "--size 6 --level beginner"),
    ("2x3db", 300, "--size 6 --level beginner-easy"),
    ("2x3di", 20, "--size 6 --level medium"),
    ("2x3de", 20, "--size 6 --level hard"),
    ("3x3xdb", 200, "--rules x --level beginner-easy"),
    ("3x3xdi", 60, "--rules x --level medium"),
    ("3x3xde", 30, "--rules x --level hard"),
    ("9jdb", 30, "--rules jigsaw --level beginner-easy"),
    ("9jdi", 20, "--rules jigsaw --level medium"),
    ("9jde", 15, "--rules jigsaw --level hard"),
    ("3x3kdb", 40, "--rules killer --level easy"),
    ("3x3kdi", 20, "--rules killer --level easy-medium"),
    ("3x3kda", 15, "--rules killer --level medium"),
    ("4x4dt", 20, "--size 16 --level beginner"),
    ("4x4db", 20, "--size 16 --level easy"),
    ("4x4di", 10, "--size 16 --level medium"),
    ("4x4de", 4, "--size 16 --level hard"),
]


def milliseconds_each(words: list[str], count: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(words, check=True, stdout=subprocess.PIPE)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if len(done.stdout.splitlines()) != count:
        raise SystemExit(f"{words[0]} did not make {count} puzzles")
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nonet", default="build/nonet", help="the command to time")
    parser.add_argument("--solo", required=True, help="Solo's command, such as sgt-solo")
    arguments = parser.parse_args()
    print("| Solo | ms | Nonet | ms | Ratio |\n|---|--:|---|--:|--:|")
    for parameters, count, request in CASES:
        solo = [*shlex.split(arguments.solo), "--generate", str(count), f"{parameters}#1"]
        # Solo's givens have the symmetry of a half turn.
        options = f"generate -n {2 * count} --seed 1 --threads 1 --symmetry rotate180 {request}"
        nonet = [arguments.nonet, *options.split()]
        rounds = [
            (milliseconds_each(solo, count), milliseconds_each(nonet, 2 * count))
            for _ in range(ROUNDS)
        ]
        theirs = statistics.median(each[0] for each in rounds)
        ours = statistics.median(each[1] for each in rounds)
        print(f"| `{parameters}` | {theirs:.3g} | `{request}` | {ours:.3g} | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
