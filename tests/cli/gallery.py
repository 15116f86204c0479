"""A small puzzle for each rule."""

import json


def cells(text):
    return [f"R{each[0]}C{each[1]}" for each in text.split()]


def puzzle(size=4, givens=(), **rules):
    grid = [[{} for _ in range(size)] for _ in range(size)]
    for row, column, digit in givens:
        grid[row - 1][column - 1] = {"value": digit, "given": True}
    return json.dumps({"size": size, "grid": grid, **rules})


def line(*paths, **more):
    return [{"lines": [cells(path) for path in paths], **more}]


def area(text, **more):
    return {"cells": cells(text), **more}


def outside(place, value, **more):
    return {"cell": cells(place)[0], "value": str(value), **more}


LINES = [
    *("thermometer", "slowthermometer", "palindrome", "whispers", "renban", "betweenline"),
    *("regionsumline", "entropicline", "modularline", "lockout", "zipperline", "doublearrow"),
    "nabner",
]
CLUES = {
    **{key: line("11 12 23 33 43") for key in LINES},
    **dict.fromkeys(["diagonal-", "diagonal+", "antiknight", "antiking"], True),
    **dict.fromkeys(["disjointgroups", "nonconsecutive"], True),
    **{key: [{"cell": "R2C2"}, {"cell": "R2C3"}] for key in ("odd", "even", "minimum", "maximum")},
    **{key: [area("11 21 31")] for key in ("rowindexer", "columnindexer", "boxindexer")},
    **{key: [outside("02", 3), outside("35", 4)] for key in ("sandwichsum", "xsum", "skyscraper")},
    "negative": ["ratio", "xv"],
    "extraregion": [area("22 23 32 33")],
    "difference": [area("11 12"), area("23 33", value="2")],
    "ratio": [area("11 12"), area("23 33", value="3")],
    "xv": [area("11 12", value="V"), area("23 33", value="X")],
    "clone": [area("11 12", cloneCells=cells("33 34"))],
    "killercage": [area("11 12 22", value="7"), area("23 33 32 34", value="10")],
    "arrow": line("11 22 32", cells=cells("11")) + line("24 34 43", cells=cells("14 24")),
    "littlekillersum": [outside("01", 6, direction="DR"), outside("54", 8, direction="UL")],
    "quadruple": [area("11 12 21 22", values=[1, 2]), area("33 34 43 44", values=[1, 2, 3, 4])],
}
GALLERY = {key: puzzle(givens=[(1, 2, 3), (4, 1, 2)], **{key: each}) for key, each in CLUES.items()}
