/* LibreSudoku's backup: a list of boards, and a list of the games played on them. */
#pragma once

#include "formats/document.h"

/* False if the object is no such backup. */
bool libresudoku_read(const DocumentSink *sink, const Node *root);
