/* The size of a page, by its name or its measures. */
#pragma once

#include <stdbool.h>

/* In points. */
typedef struct {
    double width, height;
} PaperSize;

#define PAPER_SIZE_ADVICE                                                                          \
    "a4, a5, b5, letter, or a width and a height from 4 to 24 inches, as in 6x9 or 148x210mm"

bool paper_size_read(const char *text, PaperSize *size);
