/* The command's texts, which also serve as growing arrays. They never fail: the program ends when
 * memory runs out. */
#pragma once

#include <nonet.h>
#include <string.h>

#include "support/text.h"

/* Appends a string that the library returned as char *, and frees it. NULL is lack of memory. */
void text_take(Text *text, char *string);

/* As realloc. It is what support/text.c allocates with. */
void *must_reallocate(void *memory, size_t size);

/* A number as a string, which lasts to the end of the block. */
#define DECIMAL(number) decimal((uint64_t)(number), (char[DECIMAL_SIZE]){0})
