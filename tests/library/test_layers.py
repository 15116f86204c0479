"""The order of the layers, both as they include one another and as they link."""

import re
import subprocess
import unittest

from symbols import BUILD, ROOT, names, names_by_source

LAYERS = """support rules grid step proof techniques search path se grade generate research
    formats wording regress vision draw lessons api""".split()

# The command builds its own copy of this, and does not link to the library's.
COMPILED_TWICE = "support/text.h"


def layer_of(path):
    return path.relative_to(ROOT / "src").parts[0]


def reach(layer):
    earlier = set(LAYERS[: LAYERS.index(layer) + 1])
    return earlier - {"proof"} if layer == "techniques" else earlier


def includes(path):
    return re.findall(r'^\s*#\s*include\s*"(.*)"', path.read_text(), re.MULTILINE)


class Layers(unittest.TestCase):
    def test_every_folder_is_a_layer(self):
        self.assertEqual({each.name for each in (ROOT / "src").iterdir()}, set(LAYERS))

    def test_a_layer_includes_only_those_before_it(self):
        for path in filter(lambda each: each.is_file(), (ROOT / "src").rglob("*")):
            for name in includes(path):
                self.assertNotIn("..", name, path)
                self.assertIn(name.split("/")[0], reach(layer_of(path)), path)

    def test_a_layer_calls_only_those_before_it(self):
        defined = names_by_source("--defined-only", "--extern-only")
        home = {name: layer_of(source) for source, name in defined}
        self.assertEqual(home["nonet_solve"], "api")
        upward = [
            f"{source} uses {name}"
            for source, name in names_by_source("--undefined-only")
            if name in home and home[name] not in reach(layer_of(source))
        ]
        self.assertEqual(upward, [])

    def test_the_command_and_the_bindings_use_the_public_header_alone(self):
        for path in [*(ROOT / "cli").rglob("*.[ch]"), *(ROOT / "bindings").rglob("*.[ch]")]:
            for name in includes(path):
                self.assertNotIn("..", name, path)
                inner = (ROOT / "src" / name).exists() and name != COMPILED_TWICE
                self.assertFalse(inner, f"{path} includes {name}")

    def test_the_library_asks_libc_for_no_files_threads_clock_or_exit(self):
        harmless = re.compile(
            r"(__)?(mem|str|isoc\d+_strto|v?snprintf|ctype_|stack_chk_|assert_fail)\w*"
            r"|malloc|calloc|realloc|free|qsort|bsearch|abs|bcmp|getenv|to(low|upp)er|is[a-z]+"
            r"|__(cxa_finalize|gmon_start__|errno_location|getauxval)|_ITM_\w+"
        )
        used = names(BUILD / "libnonet.so", "--dynamic", "--undefined-only")
        self.assertIn("malloc", used)
        self.assertEqual({name for name in used if not harmless.fullmatch(name)}, set())

    def test_the_library_has_no_variable_outside_its_handles(self):
        table = subprocess.check_output(["objdump", "--syms", BUILD / "libnonet.a"], text=True)
        data = re.findall(r" O (\S+)\t\w+ +(.*)", table)
        self.assertTrue(data)
        constant = (".rodata", ".data.rel.ro")
        self.assertEqual([name for section, name in data if not section.startswith(constant)], [])


if __name__ == "__main__":
    unittest.main()
