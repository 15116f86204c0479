#include "frame/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "frame/ending.h"

enum {
    LEAST_CAPACITY = 128
};

void buffer_grow(Buffer *buffer, size_t extra)
{
    size_t needed = buffer->length + extra;
    if (needed < buffer->capacity)
        return;
    buffer->capacity = needed + needed / 2 + LEAST_CAPACITY;
    buffer->chars = must(realloc(buffer->chars, buffer->capacity));
}

const char *decimal(uint64_t number, char room[DECIMAL_SIZE])
{
    char *first = room + DECIMAL_SIZE - 1;
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return first;
}

void buffer_put_number(Buffer *buffer, uint64_t number)
{
    buffer_put(buffer, decimal(number, (char[DECIMAL_SIZE]){0}));
}

void buffer_put_json(Buffer *buffer, const char *string)
{
    buffer_take(buffer, nonet_json_string(string));
}

void buffer_take(Buffer *buffer, char *string)
{
    buffer_put(buffer, must(string));
    nonet_free(string);
}

void buffer_add_list(Buffer *buffer, const char *format, va_list arguments)
{
    for (size_t length = LEAST_CAPACITY / 2;;) {
        buffer_grow(buffer, length);
        size_t room = buffer->capacity - buffer->length;
        va_list copy;
        va_copy(copy, arguments);
        length = (size_t)vsnprintf(buffer->chars + buffer->length, room, format, copy);
        va_end(copy);
        if (length < room) {
            buffer->length += length;
            return;
        }
    }
}

void buffer_add(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_add_list(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_string(Buffer *buffer)
{
    *buffer_extend(buffer, 0) = '\0';
    return buffer->chars;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->chars);
    *buffer = (Buffer){0};
}
