/* The command's texts, which also serve as growing arrays. They never fail: the program ends when
 * memory runs out. */
#pragma once

#include <nonet.h>
#include <string.h>

#include "support/text.h"

/* Appends a string that the library returned as char *, and frees it. NULL is lack of memory. */
void text_take(Text *text, char *string);

/* What support/text.c allocates with. */
void *must_reallocate(void *memory, size_t size);

/* Earlier names, which some files still use. */
#define Buffer Text
#define buffer_grow text_grow
#define buffer_extend text_extend
#define buffer_append text_append
#define buffer_put text_put
#define buffer_put_char text_put_char
#define buffer_put_number text_put_number
#define buffer_take text_take
#define buffer_add text_add
#define buffer_add_list text_add_list
#define buffer_string text_string
#define buffer_free text_free
#define buffer_put_json(out, string) text_take(out, nonet_json_string(string))
