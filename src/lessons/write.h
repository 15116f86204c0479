/* A lesson for programs, and for a terminal. */
#pragma once

#include "lessons/lesson.h"

void lesson_write_json(Text *out, const Lesson *lesson);

/* Each paragraph is one line, for the caller to break. Lines of a board start with a space. The
 * caller reads and draws a variant's board, as the readers lie above this layer. */
void lesson_write_text(Text *out, const Lesson *lesson, void (*write_variant)(Text *, Slice board));
