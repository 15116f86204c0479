/* Every format by name: how it is recognised, how it is written, and what it can hold. */
#pragma once

#include "formats/reading.h"
#include "rules/variant.h"

typedef struct {
    nonet_format about;
    Layout layout;
    unsigned holds;

    /* It has either `write_noted`, or `write` for classic puzzles and perhaps `write_sized`. */
    void (*write)(Text *text, const Puzzle *puzzle);
    void (*write_sized)(Text *text, const Variant *variant); /* the givens alone */
    void (*write_noted)(Text *text, const Puzzle *puzzle, const char *note);
    const char *before_note; /* if the note follows the puzzle, what parts them */
} Format;

/* NULL past the end, and for an unknown name. */
const Format *format_list_at(size_t index);
const Format *format_list_find(const char *name);

/* False if it holds only classic 9x9, as most do, and the puzzle is not that. */
bool format_list_write(Text *text, const Format *format, const Puzzle *puzzle, const char *note);

/* As nonet_puzzle_losses. */
unsigned format_list_losses(const Format *format, const Puzzle *puzzle, const char *note);
