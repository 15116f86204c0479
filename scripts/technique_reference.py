"""Prints docs/techniques.md from the registry of the nonet command that is named."""

import argparse
import json
import subprocess
from typing import Any

INTRODUCTION = """# Techniques

`make docs` writes this page from the registry. `nonet techniques NAME` prints an entry with its
example worked in words, and `nonet draw --technique ID POSITION` draws it.

The rung is a technique's place on the ladder, easiest first. One marked *on request* is slow or
only restates others, and runs when `--only`, `--with` or `--technique` names it. Without stated
bounds, a search is exhaustive."""

VARIANTS = """
## Family `clues`

These are for variants alone, and are listed easiest first. [Explaining variants](reasoning.md) has
examples."""


def registry(command: str, *names: str) -> list[dict[str, Any]]:
    output = subprocess.check_output([command, "techniques", "--json", *names], text=True)
    return [json.loads(line) for line in output.splitlines()]


def print_entry(rung: int | None, row: dict[str, Any]) -> None:
    title, *others = row["names"]
    facts = [f"`{row['id']}`", row["level"]]
    facts += [f"rung {rung}"] if rung else []
    facts += [] if row["default"] else ["*on request*"]
    facts += ["assumes one solution"] if row["assumes"] == ["unique"] else []
    facts += [f"restates `{row['restates']}`"] if row.get("restates") else []
    also = f" Also selected by: {', '.join(others)}." if others else ""
    print(f"\n### {title}\n\n{', '.join(facts)}.{also}\n\n{row['summary']}")
    if row["bounds"]:
        print(f"\nBounds: {row['bounds']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="such as build/nonet")
    command = parser.parse_args().command
    rows = registry(command)
    print(INTRODUCTION)
    for family in dict.fromkeys(row["family"] for row in rows):
        print(f"\n## Family `{family}`")
        for rung, row in enumerate(rows, 1):
            if row["family"] == family:
                print_entry(rung, row)
    print(VARIANTS)
    for row in registry(command, "clues"):
        print_entry(None, row)


if __name__ == "__main__":
    main()
