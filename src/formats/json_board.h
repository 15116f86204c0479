/* Puzzles in JSON: boards as lists, ipuz, and lists and records of puzzles. */
#pragma once

#include "formats/document.h"

void json_board_read(const DocumentSink *sink, const Node *root);

void json_board_write(Text *text, const Puzzle *puzzle);
void json_board_write_ipuz(Text *text, const Puzzle *puzzle, const char *note);
