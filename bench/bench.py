"""Times Nonet beside other programs, and prints the signature of its answers.

Each program runs as a whole process on one core, in turn with the others, and its median round
counts. A peer is any command; in it, {input} stands for the file of puzzles and {count} for their
number. Without files, the puzzles are generated.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from signature import signature

BUILT_COMMAND = str(Path(__file__).resolve().parents[1] / "build" / "nonet")
WORKLOADS = {
    "solve": "solve {input}",
    # Under a limit on guesses, the command gives the library one puzzle a call.
    "single": "solve --max-guesses 1000000000000 {input}",
    "count": "count {input}",
    "generate": "generate -n {count} --seed 1",
    "canon": "canon {input}",
    "se": "grade --scale se {input}",
    "explain": "explain {input}",
    "grade": "grade {input}",
    "bxb": "grade --scale bxb {input}",
    "near": "near {input}",
    "unavoidable": "inspect --unavoidable 12 {input}",
}
DEFAULT_COUNTS = {"se": 500, "explain": 2000, "grade": 2000, "near": 20, "unavoidable": 100}
DEFAULT_COUNT = 20000

EXAMPLES = """examples:
  make bench
  make bench BENCH='solve puzzles.txt --peer "other=other-solver {input}"'
  make bench BENCH='generate --count 5000 --peer "other=other-generator {count}"'
  make bench BENCH='solve puzzles.txt --threads 2'
"""


@dataclass
class Contender:
    name: str
    command: list[str]
    cores: set[int]
    is_peer: bool = False


def peer(text: str) -> tuple[str, str]:
    name, _, command = text.partition("=")
    if not name or not command:
        raise argparse.ArgumentTypeError("a peer is NAME=COMMAND")
    return name, command


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=EXAMPLES, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("workload", nargs="?", default="solve", choices=WORKLOADS)
    add("files", nargs="*", type=Path, help="puzzles, one to a line")
    add("--peer", type=peer, action="append", default=[], metavar="NAME=COMMAND")
    add("--count", type=positive, help="how many puzzles to generate")
    add("--copies", type=positive, default=1, help="repeat the puzzles, to outlast start-up")
    add("--rounds", type=positive, default=5, help="runs of each program (default 5)")
    add("--threads", type=positive, default=1, help="also time Nonet on this many cores")
    add("--extra", default="", help="more arguments for Nonet, as --extra='--level hard'")
    add("--nonet", default=BUILT_COMMAND, help="the command to time")
    add("--no-signature", action="store_true", help="leave out the hash of Nonet's answers")
    arguments = parser.parse_intermixed_args()
    if arguments.files and (arguments.count or arguments.workload == "generate"):
        parser.error("files go with neither --count nor the workload generate")
    return arguments


def last_cores(count: int) -> set[int]:
    cores = sorted(os.sched_getaffinity(0))
    if count > len(cores):
        sys.exit(f"bench: {count} threads need as many cores, and there are {len(cores)}")
    return set(cores[-count:])


def puzzle_lines(file: Path) -> list[bytes]:
    """Without blank lines and comments, which would count as puzzles and may trouble a peer."""
    lines = file.read_bytes().splitlines()
    return [line + b"\n" for line in lines if line.strip() and not line.startswith(b"#")]


def line_up(arguments: argparse.Namespace, puzzles: Path, count: int) -> list[Contender]:
    def expand(command: str) -> list[str]:
        words = shlex.split(command)
        return [w.replace("{input}", str(puzzles)).replace("{count}", str(count)) for w in words]

    nonet = [arguments.nonet, *expand(f"{WORKLOADS[arguments.workload]} {arguments.extra}")]
    contenders = [
        Contender(
            "nonet" if threads == 1 else f"nonet, {threads} threads",
            [*nonet, "--threads", str(threads)],
            last_cores(threads),
        )
        for threads in sorted({1, arguments.threads})
    ]
    return contenders + [
        Contender(name, expand(command), last_cores(1), is_peer=True)
        for name, command in arguments.peer
    ]


def time_once(contender: Contender, by_clock: bool) -> float:
    """Seconds by the clock, or else of processor time, which other load disturbs less."""
    own_cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, contender.cores)
    with open(os.devnull, "r+b") as nowhere:
        streams = [(os.POSIX_SPAWN_DUP2, nowhere.fileno(), stream) for stream in (0, 1)]
        start = time.perf_counter()
        child = os.posix_spawnp(
            contender.command[0], contender.command, os.environ, file_actions=streams
        )
        _, status, usage = os.wait4(child, 0)
        elapsed = time.perf_counter() - start
    os.sched_setaffinity(0, own_cores)

    # Nonet's status 1 is an answer, such as "multiple".
    code = os.waitstatus_to_exitcode(status)
    if code not in ((0,) if contender.is_peer else (0, 1)):
        sys.exit(f"{shlex.join(contender.command)} failed with status {code}")
    return elapsed if by_clock else float(usage.ru_utime + usage.ru_stime)


def race(arguments: argparse.Namespace, title: str, puzzles: Path, count: int) -> None:
    contenders = line_up(arguments, puzzles, count)
    by_clock = arguments.threads > 1
    rounds = [[time_once(each, by_clock) for each in contenders] for _ in range(arguments.rounds)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]

    print(f"{arguments.workload}, {title}: {count:,} puzzles, median of {arguments.rounds}")
    for contender, seconds in zip(contenders, medians, strict=True):
        if contender.is_peer:
            ratio = f"nonet is {seconds / medians[0]:.2f}x as fast"
        else:
            ratio = f"{medians[0] / seconds:.2f}x one thread" if len(contender.cores) > 1 else ""
        row = f"  {contender.name:18} {seconds:9.4f} s {count / seconds:14,.1f} a second  {ratio}"
        print(row.rstrip(), flush=True)


def race_on_lines(arguments: argparse.Namespace, title: str, lines: list[bytes]) -> None:
    if not lines:
        sys.exit(f"bench: {title} has no puzzles")
    with tempfile.TemporaryDirectory() as folder:
        puzzles = Path(folder) / "puzzles.txt"
        puzzles.write_bytes(b"".join(lines) * arguments.copies)
        race(arguments, title, puzzles, len(lines) * arguments.copies)


def race_all(arguments: argparse.Namespace) -> None:
    count = arguments.count or DEFAULT_COUNTS.get(arguments.workload, DEFAULT_COUNT)
    if arguments.workload == "generate":
        race(arguments, "generated", Path(os.devnull), count)
    elif arguments.files:
        for file in arguments.files:
            race_on_lines(arguments, file.name, puzzle_lines(file))
    else:
        command = [arguments.nonet, "generate", "-n", str(count), "--seed", "1"]
        lines = subprocess.check_output(command).splitlines(keepends=True)
        race_on_lines(arguments, "generated", lines)


def main() -> None:
    arguments = parse_arguments()
    try:
        race_all(arguments)
        if not arguments.no_signature:
            print("signature", signature(arguments.nonet))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
