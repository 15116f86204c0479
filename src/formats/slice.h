/* A view of some characters, which need not be terminated. Comparisons ignore ASCII letter case,
 * and take their words in lower case. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "support/text.h"

#define WHITE_SPACE " \t\r\n"

typedef struct {
    const char *chars;
    size_t length;
} Slice;

static inline bool char_is_numeral(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool char_is_digit(char c)
{
    return c >= '1' && c <= '9';
}

static inline char char_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static inline bool char_is_letter(char c)
{
    return char_lower(c) >= 'a' && char_lower(c) <= 'z';
}

static inline bool char_is_in(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set;
}

/* NULL gives the empty slice. */
static inline Slice slice_of(const char *string)
{
    return string ? (Slice){string, strlen(string)} : (Slice){"", 0};
}

static inline Slice slice_of_text(const Text *text)
{
    return (Slice){text_chars(text), text->length};
}

/* '\0' past the end. */
static inline char slice_at(Slice slice, size_t index)
{
    return index < slice.length ? slice.chars[index] : '\0';
}

static inline Slice slice_head(Slice slice, size_t length)
{
    return (Slice){slice.chars, length < slice.length ? length : slice.length};
}

static inline Slice slice_from(Slice slice, size_t start)
{
    start = start < slice.length ? start : slice.length;
    return (Slice){slice.chars + start, slice.length - start};
}

static inline bool slice_has(Slice slice, char c)
{
    return slice.length && memchr(slice.chars, c, slice.length);
}

/* How many characters at the start are in the set, or are not. */
size_t slice_span(Slice slice, const char *set);
size_t slice_span_until(Slice slice, const char *set);
size_t slice_count(Slice slice, const char *set);

static inline size_t slice_count_char(Slice slice, char c)
{
    return slice_count(slice, (char[]){c, '\0'});
}

static inline bool slice_is_all(Slice slice, const char *set)
{
    return slice_span(slice, set) == slice.length;
}

Slice slice_strip(Slice slice, const char *set);
Slice slice_trim(Slice slice);

bool slice_starts(Slice slice, const char *word);
bool slice_is(Slice slice, const char *word);

/* Whether it is one of these words, which are parted by spaces. */
bool slice_is_any(Slice slice, const char *words);

/* Where the word first occurs, or the slice's length. */
size_t slice_find(Slice slice, const char *word);

/* Steps past the word, if the slice starts with it. */
bool slice_skip(Slice *slice, const char *word);

/* Returns what comes before the next separator, and steps past both. */
Slice slice_cut(Slice *slice, char separator);

/* The next run of characters that are not separators; empty when there is none. */
Slice slice_token(Slice *slice, const char *separators);

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

/* Steps past one character of UTF-8, or one stray byte, which gives the replacement character. The
 * slice must not be empty. */
uint32_t slice_take_character(Slice *slice);

/* A whole number of one to nine numerals, or else -1. */
int32_t slice_number(Slice slice);
