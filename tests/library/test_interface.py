"""Pins the C interface, so that a program built for one release works with every later one.

`--record` adds what is new to the pinned list. It never takes anything away.
"""

import re
import subprocess
import sys
import unittest

from symbols import BUILD, ROOT, names

PINNED = ROOT / "tests" / "fixtures" / "contract" / "library.txt"

# Callers never allocate these, so they alone may get further members.
GROWING_STRUCTS = {"nonet_format", "nonet_se_step", "nonet_shape"}
GROWING_NUMBERS = {"NONET_VERSION", "NONET_GRADE_VERSION", "NONET_STEP_FORMAT"}


def constants(body, type_name):
    value = -1
    for constant in body.split(","):
        name, _, stated = constant.strip().partition(" = ")
        value = int(stated) if stated else value + 1
        yield f"{type_name or 'enum'} {name} = {value}"


def promises(header):
    """Each thing that a compiled program can depend on, as one line."""
    code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    for name, value in re.findall(r"^#define (NONET_(?!API)\w+) (.*)", code, re.MULTILINE):
        yield f"#define {name}" + ("" if name in GROWING_NUMBERS else f" {value.strip()}")
    code = re.sub(r'^(#.*|extern "C" {|})$', "", code, flags=re.MULTILINE)
    for declaration in re.findall(r"[^ ](?:[^;{]|{[^}]*})*", " ".join(code.split()).rstrip(";")):
        declaration = declaration.lstrip("; ")
        kind, body, name = re.fullmatch(r"([^{]*){?([^}]*)}? ?(.*)", declaration).groups()
        if "enum" in kind:
            yield from constants(body, name)
        elif name in GROWING_STRUCTS:
            for index, member in enumerate(body.strip(" ;").split("; ")):
                yield f"{name} member {index}: {member}"
        else:
            yield declaration


HEADER = (ROOT / "include" / "nonet.h").read_text()
FUNCTIONS = set(re.findall(r"^NONET_API [^(]*?(\w+)\(", HEADER, re.MULTILINE))


class Interface(unittest.TestCase):
    maxDiff = None

    def test_every_promise_is_kept(self):
        broken = set(PINNED.read_text().splitlines()) - set(promises(HEADER))
        self.assertEqual(broken, set(), "programs rely on these")

    def test_every_new_promise_is_recorded(self):
        new = set(promises(HEADER)) - set(PINNED.read_text().splitlines())
        self.assertEqual(new, set(), f"run: python3 {__file__} --record")

    def test_a_break_is_noticed(self):
        for before, after in [
            ("    NONET_OK,\n", "    NONET_OK,\n    NONET_ERROR_NEW,\n"),
            ("    uint64_t guesses;\n", "    uint64_t guesses;\n    int more;\n"),
            ("    bool writable;\n", "    int early;\n    bool writable;\n"),
            ("size_t room);", "int room);"),
            ("NONET_MAX_CONFLICTS 108", "NONET_MAX_CONFLICTS 109"),
        ]:
            changed = set(promises(HEADER.replace(before, after)))
            self.assertTrue(set(promises(HEADER)) - changed, after)

    def test_the_shared_library_exports_the_header_and_no_more(self):
        self.assertEqual(names(BUILD / "libnonet.so", "--dynamic", "--defined-only"), FUNCTIONS)
        headers = subprocess.check_output(["objdump", "-p", BUILD / "libnonet.so"], text=True)
        self.assertRegex(headers, r"SONAME +libnonet\.so\.0\n")

    def test_the_static_library_takes_no_name_that_a_program_might_use(self):
        defined = names(BUILD / "libnonet.a", "--extern-only", "--defined-only")
        self.assertEqual({name for name in defined if not name.startswith("nonet__")}, FUNCTIONS)


if __name__ == "__main__":
    if "--record" in sys.argv:
        kept = PINNED.read_text().splitlines()
        PINNED.write_text(
            "".join(f"{line}\n" for line in dict.fromkeys([*kept, *promises(HEADER)]))
        )
    else:
        unittest.main()
