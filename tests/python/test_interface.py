"""Pins what users' programs rely on. A release may add to interface.txt, and never take away."""

import dataclasses
import inspect
import os
import subprocess
import typing
import unittest
from pathlib import Path

import nonet

HERE = Path(__file__).resolve().parent


def signature(function):
    """Without its types, which print differently from one Python to the next."""
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([each.replace(annotation=each.empty) for each in parameters])


def describe(name, value):
    if inspect.isfunction(value):
        yield f"{name}{signature(value)}"
    elif dataclasses.is_dataclass(value):
        frozen = "frozen " if value.__dataclass_params__.frozen else ""
        yield f"{frozen}class {name}{signature(value)}"
    elif inspect.isclass(value):
        yield f"class {name} of {value.__base__.__name__}"
        for member, method in vars(value).items():
            if not member.startswith("_"):
                yield from describe(f"{name}.{member}", method)
    elif typing.get_origin(value) is typing.Literal:
        yield f"type {name}: {' '.join(typing.get_args(value))}"
    else:
        yield f"type {name}"


def interface():
    return [line for name in nonet.__all__ for line in describe(name, getattr(nonet, name))]


class Interface(unittest.TestCase):
    maxDiff = None

    def test_names_and_signatures(self):
        if os.environ.get("NONET_RECORD"):
            (HERE / "interface.txt").write_text("\n".join(interface()) + "\n")
        self.assertEqual(interface(), (HERE / "interface.txt").read_text().splitlines())

    def test_nothing_else_is_public(self):
        self.assertEqual({name for name in dir(nonet) if name[0] != "_"}, set(nonet.__all__))

    def test_the_literals_are_the_librarys(self):
        self.assertEqual(list(typing.get_args(nonet.Level)), nonet.levels())
        self.assertEqual(set(typing.get_args(nonet.Verdict)), {*nonet._solving.VERDICTS.values()})

    def test_a_typed_program_passes_strict_checks(self):
        folder = Path(nonet.__file__).parents[1]
        result = subprocess.run(
            [
                "mypy",
                "--strict",
                "--cache-dir",
                folder.parent / "mypy-consumer",
                HERE / "consumer.py",
            ],
            env={**os.environ, "MYPYPATH": str(folder), "PYTHONPATH": ""},
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)


if __name__ == "__main__":
    unittest.main()
