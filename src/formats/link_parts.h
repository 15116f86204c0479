/* What the readers of the sites' links share. */
#pragma once

#include "formats/reading.h"

#define LINK_OPENERS " \t\"'<>()[]"

enum {
    SHORTEST_LINK_CODE = 20 /* a shorter word that starts like a site's code is just a word */
};

/* -1 if it is no numeral of the base. */
int link_numeral_value(char numeral, int base);

/* The rest of the link from a query parameter's value on; empty if it has no such parameter. */
Slice link_parameter(Slice link, const char *name_and_equals);

/* Up to where a query parameter, or the link itself, must end. */
Slice link_first_word(Slice text);

/* Each letter is a digit or blank, and up to five blanks after it. Returns the cells read, having
 * stepped past their letters. */
size_t link_unpack_cells(Draft *draft, Slice *letters);

/* Each returns true, as reading_refuse does. */
bool link_refuse_id(Reading *reading, const char *site);
bool link_refuse_damage(Reading *reading, const char *site);
bool link_refuse_count(Reading *reading, size_t count, const char *site);
