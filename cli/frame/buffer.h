/* A growing run of bytes. It starts as {0}. */
#pragma once

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    char *chars; /* not terminated; see buffer_string */
    size_t length, capacity;
} Buffer;

/* Makes room for `extra` more bytes and a terminator. */
void buffer_grow(Buffer *buffer, size_t extra);

/* Lengthens the buffer, and returns the new bytes for the caller to fill. */
static inline char *buffer_extend(Buffer *buffer, size_t length)
{
    if (buffer->capacity - buffer->length <= length)
        buffer_grow(buffer, length);
    buffer->length += length;
    return buffer->chars + buffer->length - length;
}

static inline void buffer_append(Buffer *buffer, const void *bytes, size_t length)
{
    if (length)
        memcpy(buffer_extend(buffer, length), bytes, length);
}

static inline void buffer_put(Buffer *buffer, const char *string)
{
    buffer_append(buffer, string, strlen(string));
}

static inline void buffer_put_char(Buffer *buffer, char c)
{
    *buffer_extend(buffer, 1) = c;
}

enum {
    DECIMAL_SIZE = 21
};

/* Several times as fast as printf. The digits lie somewhere in `room`. */
const char *decimal(uint64_t number, char room[DECIMAL_SIZE]);
void buffer_put_number(Buffer *buffer, uint64_t number);

/* Appends a JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD. */
void buffer_put_json(Buffer *buffer, const char *string);

/* Appends a string that the library returned as char *, and frees it. NULL is lack of memory. */
void buffer_take(Buffer *buffer, char *string);

__attribute__((format(printf, 2, 3))) void buffer_add(Buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_add_list(Buffer *buffer, const char *format,
                                                           va_list arguments);

/* The contents, terminated. It lasts until the buffer next changes. */
const char *buffer_string(Buffer *buffer);
void buffer_free(Buffer *buffer);
