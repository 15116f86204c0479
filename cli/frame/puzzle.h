/* A puzzle on its own: as a command's whole input, and as a line that any command reads back. */
#pragma once

#include "frame/command.h"
#include "frame/text.h"

/* The input's one puzzle, for the caller to free, with its note appended to `note` unless that is
 * NULL. If it cannot be read, that is reported and the program ends. So does a second puzzle,
 * with the advice. */
nonet_puzzle *puzzle_from_input(const Call *call, const char *advice, Text *note);

/* From text that is known to be one puzzle, for the caller to free. */
nonet_puzzle *puzzle_from_line(const char *line);

/* Free it with nonet_free. */
char *puzzle_in_format(const nonet_puzzle *puzzle, const char *format);

/* A HoDoKu library line or, if pencil marks define the puzzle, those; for a variant, its f-puzzles
 * object. Free it with nonet_free. */
char *puzzle_position_line(const nonet_puzzle *puzzle);
