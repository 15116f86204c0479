"""Writes the C source of the extension nonet._native, from the declarations in the headers."""

import re
import sys
from pathlib import Path

from cffi import FFI

HERE = Path(__file__).resolve().parent
HEADERS = [HERE.parents[1] / "include" / "nonet.h", HERE / "glue.h"]
OTHER_DECLARATIONS = """
void free(void *memory);
extern "Python+C" bool glue_may_continue(void);
extern "Python" bool take_solution(void *context, const char *solution);
"""


def declarations(header: Path) -> str:
    """cffi reads C with no directives, other than those that give a name to a bare number."""
    text = header.read_text(encoding="utf-8")
    text = re.sub(r"(?ms)^#ifdef __cplusplus$.*?^#endif$", "", text)
    text = re.sub(r"(?m)^(#define \w+) \((-\d+)\)$", r"\1 \2", text)
    text = re.sub(r"(?m)^#(?!define \w+ -?\d+$).*", "", text)
    return text.replace("NONET_API ", "")


def write_source(path: str) -> None:
    ffi = FFI()
    ffi.cdef("".join(map(declarations, HEADERS)) + OTHER_DECLARATIONS)
    ffi.set_source("nonet._native", '#include "glue.h"')
    ffi.emit_c_code(path)


if __name__ == "__main__":
    write_source(sys.argv[1])
