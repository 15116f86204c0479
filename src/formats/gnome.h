/* GNOME Sudoku's saved game, and the code that it puts on the clipboard. Each returns false for
 * what is not its own. */
#pragma once

#include "formats/document.h"

bool gnome_read_save(Reading *reading, const Node *root);
bool gnome_read_code(Reading *reading, Slice line);
