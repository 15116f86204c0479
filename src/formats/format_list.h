/* Every format by name: how it is recognised, how it is written, and what it can hold. */
#pragma once

#include "formats/reading.h"
#include "rules/variant.h"

typedef struct {
    nonet_format about;
    Layout layout;
    unsigned holds;

    /* For a classic puzzle and for a variant, after which the note follows `before_note`. Without
     * that it is lost. */
    void (*write)(Text *text, const Puzzle *puzzle);
    void (*write_sized)(Text *text, const Variant *variant); /* the givens alone */
    void (*write_titled)(Text *text, const Variant *variant, const char *title);
    const char *before_note;

    /* In place of all those, where the note goes inside. */
    void (*write_noted)(Text *text, const Puzzle *puzzle, const char *note);
} Format;

/* NULL past the end, and for an unknown name. */
const Format *format_list_at(size_t index);
const Format *format_list_find(const char *name);

/* False if it holds only classic 9x9, as most do, and the puzzle is not that. */
bool format_list_write(Text *text, const Format *format, const Puzzle *puzzle, const char *note);

/* As nonet_puzzle_losses. */
unsigned format_list_losses(const Format *format, const Puzzle *puzzle, const char *note);
