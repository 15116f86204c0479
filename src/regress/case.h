/* Lines of a regression file in either format, and rulings in words. */
#pragma once

#include "regress/fields.h"

typedef enum {
    LINE_CASE,
    LINE_COMMENT,
    LINE_MALFORMED
} LineKind;

/* For a malformed line, it writes the cause. */
LineKind case_read(Slice text, CaseLine *line, Text *problem);

/* Why the case did not pass, as a phrase; nothing if it did. */
void case_write_ruling(Text *text, const Ruling *ruling);
