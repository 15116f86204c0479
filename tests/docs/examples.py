"""Finds the examples in a page of the manual, and runs them as a reader would.

An example is a fenced block. The words after its language say more about it:

- a file name saves it under that name, for later blocks;
- `slow` keeps it for `make test-packages`;
- `checkout` keeps it for `make test-fresh`, which runs it in a checkout, as root.

A `sh` block must succeed. In a `console` block, the lines under each `$ ` line are its output, in
which a line `...` stands for any lines. `c`, `js` and `python` blocks are whole programs, and a
`text` block straight after one is its output.
"""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("bindings/*/README.md")])
FENCE = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.MULTILINE)
TIERS = {"slow", "checkout"}
DATA = {"text", "json"}

# For each language, the name of a block that has none and the command that runs it.
PROGRAMS = {
    "c": (
        "example.c",
        "cc -std=c11 -Wall -Wextra -Werror {} $(pkg-config --cflags --libs nonet) -o a && ./a",
    ),
    "js": ("example.mjs", "node {}"),
    "python": ("example.py", "$PYTHON -B {}"),
}


@dataclass
class Block:
    place: str
    language: str
    tier: str
    name: str | None
    text: str
    output: str | None = None


def blocks(page):
    text = page.read_text()
    found = []
    end = 0
    for match in FENCE.finditer(text):
        language, *words = match[1].split() or [""]
        follows_program = found and found[-1].language in PROGRAMS
        if language == "text" and follows_program and not text[end : match.start()].strip():
            found[-1].output = match[2]
        else:
            line = text.count("\n", 0, match.start()) + 1
            tier = next((word for word in words if word in TIERS), "quick")
            name = next((word for word in words if word not in TIERS), None)
            found.append(Block(f"{page}:{line}", language, tier, name, match[2]))
        end = match.end()
    return found


def matches(expected, actual):
    pattern = "".join(
        r"(?:.*\n)*" if line == "..." else re.escape(line.expandtabs().rstrip()) + "\n"
        for line in expected.strip("\n").splitlines()
    )
    lines = actual.strip("\n").splitlines()
    return re.fullmatch(pattern, "".join(line.expandtabs().rstrip() + "\n" for line in lines))


def shell(block, script, folder, environment, expected=None, statuses=(0,)):
    result = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    if result.returncode not in statuses:
        raise AssertionError(f"{block.place}: status {result.returncode} from\n{result.stdout}")
    if expected is not None and not matches(expected, result.stdout):
        raise AssertionError(
            f"{block.place}: the page shows\n{expected}but it prints\n{result.stdout}"
        )


def run(block, folder, environment):
    if block.name or block.language in PROGRAMS:
        name = block.name or PROGRAMS[block.language][0]
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(block.text)
    if block.language in PROGRAMS:
        shell(block, PROGRAMS[block.language][1].format(name), folder, environment, block.output)
    elif block.language == "sh":
        shell(block, block.text, folder, environment)
    elif block.language == "console":
        before, *exchanges = re.split(r"^\$ ", block.text, flags=re.MULTILINE)
        assert not before, f"{block.place}: a console block starts with '$ '"
        for exchange in exchanges:
            command, _, output = exchange.partition("\n")
            # What it prints is checked, so it may show a negative answer or end at `head`.
            shell(block, command, folder, environment, output, statuses=(0, 1, 141))
    else:
        assert block.name or block.language in DATA, f"{block.place}: nothing runs this block"


def run_page(page, tiers, folder, environment):
    for block in blocks(page):
        if block.tier in tiers:
            run(block, folder, environment)


def installed_environment(prefix):
    """What a reader has once Nonet is installed under this prefix."""
    libraries = next(prefix.glob("lib*/**/libnonet.a")).parent
    return {
        **os.environ,
        "PATH": f"{prefix}/bin:{os.environ['PATH']}",
        "PKG_CONFIG_PATH": f"{libraries}/pkgconfig",
        "LD_LIBRARY_PATH": str(libraries),
        "CMAKE_PREFIX_PATH": str(prefix),
    }
