#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The command names a function that ends the program instead of returning NULL, so its texts never
 * fail. */
#ifdef TEXT_REALLOCATE
void *TEXT_REALLOCATE(void *memory, size_t size);
#else
#define TEXT_REALLOCATE realloc
#endif

bool text_grow(Text *text, size_t extra)
{
    if (text->failed)
        return false;
    if (text->length + extra < text->capacity)
        return true;
    size_t capacity = 2 * (text->length + extra) + 128;
    char *chars = TEXT_REALLOCATE(text->chars, capacity);
    if (!chars) {
        text->failed = true;
        return false;
    }
    text->chars = chars;
    text->capacity = capacity;
    return true;
}

void text_append(Text *text, const void *bytes, size_t length)
{
    char *room = text_extend(text, length);
    if (room && length)
        memcpy(room, bytes, length);
}

void text_put(Text *text, const char *string)
{
    text_append(text, string, strlen(string));
}

/* It guesses at the room, and prints a second time only if that was too little. */
void text_add_list(Text *text, const char *format, va_list arguments)
{
    if (!text_grow(text, 127))
        return;
    va_list again;
    va_copy(again, arguments);
    size_t room = text->capacity - text->length;
    size_t length = (size_t)vsnprintf(text->chars + text->length, room, format, arguments);
    char *added = text_extend(text, length);
    if (added && length >= room)
        /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): va_copy has set it */
        vsnprintf(added, length + 1, format, again);
    va_end(again);
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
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

void text_put_number(Text *text, uint64_t number)
{
    text_put(text, decimal(number, (char[DECIMAL_SIZE]){0}));
}

const char *text_chars(const Text *text)
{
    return text->chars ? text->chars : "";
}

const char *text_string(Text *text)
{
    text_extend(text, 0);
    return text_chars(text);
}

void text_clear(Text *text)
{
    text->length = 0;
    if (text->chars)
        text->chars[0] = '\0';
}

void text_free(Text *text)
{
    free(text->chars);
    *text = (Text){0};
}

char *text_release(Text *text)
{
    text_append(text, "", 0);
    if (text->failed)
        text_free(text);
    char *chars = text->chars;
    *text = (Text){0};
    return chars;
}
