"""Reads the symbols of what was built."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NONET_BUILD", ROOT / "build"))


def names(path, *options):
    listing = subprocess.check_output(["nm", "--portability", *options, path], text=True)
    return {line.split()[0].partition("@")[0] for line in listing.splitlines() if " " in line}


def names_by_source(*options):
    """Pairs of a file of src/ and a symbol of its object file."""
    objects = BUILD / "CMakeFiles" / "nonet_objects.dir"
    files = [f"{source.relative_to(ROOT)}.o" for source in (ROOT / "src").rglob("*.c")]
    command = ["nm", "--portability", "--print-file-name", *options, *files]
    for line in subprocess.check_output(command, cwd=objects, text=True).splitlines():
        file, name, *_ = line.split()
        yield ROOT / file.removesuffix(".o:"), name
