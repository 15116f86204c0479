/* --language: the words of a command's answers. Its help, its errors and JSON's keys and ids stay
 * English. */
#pragma once

#include "frame/batch.h"

extern const Option language_options[]; /* --language */
extern const Option message_options[];  /* --messages */

/* Reads those options, before any thread starts. */
void language_choose(const Call *call);
const char *chosen_language(void);

/* Passes the choice on to the library. */
void language_apply(nonet_options *options);

/* A fixed text of the library's, or a literal. scripts/translations.py collects the literals. */
const char *translated(const char *english);

/* Appends the pattern with a string in place of each "{}". */
#define PUT_FILLED(out, pattern, ...) put_filled(out, pattern, WORDS(__VA_ARGS__))
void put_filled(Text *out, const char *pattern, const char *const *values);

/* The columns that so many bytes take on a terminal. */
size_t columns_of(const char *text, size_t length);
void put_padded(Text *out, const char *text, size_t columns);
