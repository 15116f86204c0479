/* OpenSudoku's XML: a <game> for each puzzle, as 81 digits or as a saved game. A .1gsudoku file
 * has a <sudoku> in its place. */
#pragma once

#include "formats/document.h"

#define OPENSUDOKU_HEADER                                                                          \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n"                     \
    "<folder name=\"Nonet\" created=\"0\">\n"
#define OPENSUDOKU_FOOTER "</folder>\n</opensudoku>\n"

/* Passes over any element but those. */
void opensudoku_read_element(const DocumentSink *sink, const Node *element);
void opensudoku_write(Text *text, const Puzzle *puzzle, const char *note);
