/* A lesson for programs, and for a terminal. */
#pragma once

#include "lessons/lesson.h"

void lesson_write_json(Text *out, const Lesson *lesson);

/* Each paragraph is one line, for the caller to break. Lines of a board start with a space. */
void lesson_write_text(Text *out, const Lesson *lesson);
