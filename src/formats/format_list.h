/* Every format by name: how it is recognised, how it is written, and what it can hold. */
#pragma once

#include "formats/reading.h"

typedef enum {
    NOTE_LOST,
    NOTE_AFTER_TAB,
    NOTE_AS_COMMENT, /* below the grid, where HoDoKu does not take its digits for cells */
    NOTE_INSIDE
} NotePlace;

typedef struct {
    nonet_format about;
    Layout layout;
    unsigned holds;
    NotePlace note_place;
    void (*write)(Text *text, const Puzzle *puzzle);
    void (*write_noted)(Text *text, const Puzzle *puzzle, const char *note);
} Format;

/* NULL past the end, and for an unknown name. */
const Format *format_list_at(size_t index);
const Format *format_list_find(const char *name);

/* Whether it can be written at all: most formats hold only classic 9x9. */
bool format_list_takes(const Format *format, const Puzzle *puzzle);

void format_list_write(Text *text, const Format *format, const Puzzle *puzzle, const char *note);

/* As nonet_puzzle_losses. */
unsigned format_list_losses(const Format *format, const Puzzle *puzzle, const char *note);
