"""Compiles the library into the Python package's extension, which pyproject.toml cannot say."""

import json
import os
import re
import runpy
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

BINDING = Path("bindings/python")
HEADER = Path("include/nonet.h")
INCLUDES = ["include", "src", str(BINDING)]

# As in CMake's release build. They follow Python's own flags, of which the last two undo some that
# slow the library.
FLAGS = ["-std=c11", "-O2", "-DNDEBUG", "-fvisibility=hidden", "-ffp-contract=off", "-g0"]
FLAGS += ["-fstrict-overflow", "-fno-stack-protector"]
X86_64_FLAGS = ["-msse4.2", "-mpopcnt"]
AVX2_FLAGS = ["-mavx2", "-mbmi", "-mbmi2"]
WIDER_FLAGS = {"avx2": AVX2_FLAGS, "avx512": [*AVX2_FLAGS, "-mavx512bw", "-mavx512vl"]}


def flags_for(source: Path) -> list[str]:
    flags = FLAGS + (["-Os", "-Wno-psabi"] if "large" in source.parts[-4:] else [])
    if not sysconfig.get_platform().endswith("x86_64"):
        return flags
    return flags + X86_64_FLAGS + WIDER_FLAGS.get(source.stem.rpartition("_")[2], [])


def write_lessons(folder: Path) -> None:
    """Each lesson as a C string, as cmake/lessons.cmake writes them."""
    files = sorted(Path("src/step/lessons").glob("*.txt"))
    strings = [json.dumps(file.read_text(encoding="ascii")) + ",\n" for file in files]
    (folder / "lessons").mkdir(parents=True, exist_ok=True)
    (folder / "lessons" / "files.inc").write_text("".join(strings), encoding="ascii")


def general_sources() -> list[Path]:
    """What is compiled again for variants, as in cmake/general.cmake."""
    patterns = [*Path("src/api/general/sources.txt").read_text().split(), "*/general/*.c"]
    return sorted(source for pattern in patterns for source in Path("src").glob(pattern))


def write_general_builds(folder: Path) -> list[Path]:
    """For each build and source, a file that includes it with a prefix on every shared name."""
    sources = general_sources()
    text = "".join(source.read_text(encoding="utf-8") for source in sources)
    definition = r"^(?!static|typedef)\w[\w ]* \**([a-z]\w*)(?:\(| =|\[\] =)"
    names = re.findall(definition, text, re.MULTILINE)
    for file in Path("src/wording/language").glob("*messages.def"):
        ids = re.findall(r"^MESSAGE\((\w+),", file.read_text(encoding="utf-8"), re.MULTILINE)
        names += [f"say_{each}" for each in ids]
    files = []
    for build, capacity in ("small", 9), ("large", 25):
        head = f"#define NONET_CAPACITY {capacity}\n"
        head += "".join(f"#define {name} {build}_{name}\n" for name in sorted(set(names)))
        for source in sources:
            files.append(folder / build / source.relative_to("src"))
            files[-1].parent.mkdir(parents=True, exist_ok=True)
            files[-1].write_text(f'{head}#include "{source.relative_to("src").as_posix()}"\n')
    return files


class BuildExtension(build_ext):
    def get_source_files(self) -> list[str]:
        """What a source distribution needs besides the package."""
        files = [HEADER, BINDING / "wrappers.py", *BINDING.glob("glue.*"), *Path("src").rglob("*")]
        return [str(file) for file in files if file.is_file()]

    def compile_one(self, source: Path) -> str:
        includes = [*INCLUDES, self.build_temp]
        objects: list[str] = self.compiler.compile(
            [str(source)], self.build_temp, include_dirs=includes, extra_postargs=flags_for(source)
        )
        return objects[0]

    def build_extension(self, extension: Extension) -> None:
        wrappers = Path(self.build_temp) / "native.c"
        wrappers.parent.mkdir(parents=True, exist_ok=True)
        runpy.run_path(str(BINDING / "wrappers.py"))["write_source"](str(wrappers))
        write_lessons(Path(self.build_temp))

        # Left to itself, setuptools compiles one file at a time, and all with the same flags.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            sources = [file for file in Path("src").rglob("*.c") if file.parent.name != "general"]
            sources = sorted(sources) + write_general_builds(Path(self.build_temp))
            extension.extra_objects = list(pool.map(self.compile_one, sources))
        extension.sources = [str(wrappers), str(BINDING / "glue.c")]
        self.force = True
        super().build_extension(extension)


(version,) = re.findall(r'#define NONET_VERSION "(.+)"', HEADER.read_text(encoding="utf-8"))
setup(
    version=version,
    license="MIT",
    ext_modules=[
        Extension(
            "nonet._native",
            sources=[],
            include_dirs=INCLUDES,
            extra_compile_args=FLAGS,
            py_limited_api=True,
        )
    ],
    cmdclass={"build_ext": BuildExtension},
    options={
        "build": {"build_base": "build/setuptools"},
        "bdist_wheel": {"py_limited_api": "cp310"},
    },
)
