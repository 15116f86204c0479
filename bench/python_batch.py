"""Times the Python package's solve_many beside the command, and two threads beside one.

The contenders take turns on the same puzzles, and the best round of each counts. The command's time
includes reading a file and writing to nowhere. Without a file, the puzzles are generated.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import nonet

from bench import BUILT_COMMAND, Contender, last_cores, positive, puzzle_lines, time_once

GENERATED_COUNT = 20_000


def timed(clock: Callable[[], float], job: Callable[[], object]) -> float:
    start = clock()
    job()
    return clock() - start


def in_threads(shares: list[bytes] | list[list[str]]) -> list[nonet.Answers]:
    with ThreadPoolExecutor(len(shares)) as pool:
        return list(pool.map(nonet.solve_many, shares))


def race(title: str, contenders: dict[str, Callable[[], float]], count: int, rounds: int) -> None:
    """Each ratio is to the first contender."""
    times = [[run() for run in contenders.values()] for _ in range(rounds)]
    best = [min(each) for each in zip(*times, strict=True)]
    print(f"{title}: {count:,} puzzles, best of {rounds}")
    for name, seconds in zip(contenders, best, strict=True):
        print(
            f"  {name:28} {count / seconds:14,.0f} a second  {best[0] / seconds:.2f}x", flush=True
        )


def race_all(lines: list[bytes], command: str, file: Path, rounds: int) -> None:
    text, strings = b"".join(lines), [line.decode().rstrip() for line in lines]
    file.write_bytes(text)
    by_processor, by_clock = partial(timed, time.process_time), partial(timed, time.perf_counter)
    solve = Contender("nonet", [command, "solve", "--threads", "1", str(file)], last_cores(1))
    on_one_core: dict[str, Callable[[], float]] = {
        "nonet solve --threads 1": lambda: time_once(solve, by_clock=False),
        "bytes": lambda: by_processor(lambda: nonet.solve_many(text)),
        "list of str": lambda: by_processor(lambda: nonet.solve_many(strings)),
        "list of str, to solutions()": lambda: by_processor(
            lambda: nonet.solve_many(strings).solutions()
        ),
    }
    race("solve_many, by processor time", on_one_core, len(lines), rounds)

    half = len(lines) // 2
    text_halves = [b"".join(lines[:half]), b"".join(lines[half:])]
    string_halves = [strings[:half], strings[half:]]
    for kind, whole, halves in [
        ("bytes", partial(in_threads, [text]), partial(in_threads, text_halves)),
        ("list of str", partial(in_threads, [strings]), partial(in_threads, string_halves)),
    ]:
        in_parallel: dict[str, Callable[[], float]] = {
            "one thread": partial(by_clock, whole),
            "two threads": partial(by_clock, halves),
        }
        race(f"solve_many of {kind}, by the clock", in_parallel, len(lines), rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("file", nargs="?", type=Path, help="puzzles, one to a line")
    add("--copies", type=positive, default=10, help="repeat the puzzles (default 10)")
    add("--rounds", type=positive, default=5, help="runs of each contender (default 5)")
    add("--nonet", default=BUILT_COMMAND)
    arguments = parser.parse_args()
    if arguments.file:
        lines = puzzle_lines(arguments.file)
    else:
        lines = [f"{each}\n".encode() for each in nonet.generate_many(GENERATED_COUNT, seed=1)]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "puzzles.txt"
        race_all(lines * arguments.copies, arguments.nonet, file, arguments.rounds)


if __name__ == "__main__":
    main()
