/* Turns a picture file into pixels, with libvips, which is loaded on first use. */
#pragma once

#include <stdbool.h>

#include "frame/text.h"

typedef struct {
    uint8_t *pixels;
    int width, height, channels;
} Decoded;

/* Shrinks a large picture. On failure it adds the cause to the message. */
bool decode_picture(const char *bytes, size_t length, Decoded *picture, Text *message);
void decoded_free(Decoded *picture);
