/* A growing string. It starts as {0}, and remembers a failed allocation so that writers need not
 * check each call.
 *
 * It knows nothing of Sudoku, and the command builds a copy of its own: see TEXT_REALLOCATE. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *chars; /* NULL until something is added, and terminated after each addition */
    size_t length, capacity;
    bool failed;
} Text;

/* For a message that nobody will read. It keeps nothing, so it needs no freeing. */
#define UNWANTED_TEXT (&(Text){.failed = true})

/* Makes room for `extra` more bytes and a terminator. False if the text has failed. */
bool text_grow(Text *text, size_t extra);

/* Lengthens the text, and returns the new bytes for the caller to fill. NULL if it has failed. */
static inline char *text_extend(Text *text, size_t length)
{
    if (text->capacity - text->length <= length && !text_grow(text, length))
        return NULL;
    text->length += length;
    text->chars[text->length] = '\0';
    return text->chars + text->length - length;
}

static inline void text_put_char(Text *text, char c)
{
    char *room = text_extend(text, 1);
    if (room)
        *room = c;
}

void text_append(Text *text, const void *bytes, size_t length);
void text_put(Text *text, const char *string);
__attribute__((format(printf, 2, 3))) void text_add(Text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_add_list(Text *text, const char *format,
                                                         va_list arguments);

enum {
    DECIMAL_SIZE = 21
};

/* Several times as fast as printf. The digits lie somewhere in `room`. */
const char *decimal(uint64_t number, char room[DECIMAL_SIZE]);
void text_put_number(Text *text, uint64_t number);

/* Never NULL. The second first ends the string at `length`, for an owner that has lowered it. */
const char *text_chars(const Text *text);
const char *text_string(Text *text);
void text_clear(Text *text);
void text_free(Text *text);

/* Hands the string to the caller, who frees it. NULL if an allocation failed. */
char *text_release(Text *text);
