/* A photo or a screenshot as input. It is decoded by libvips, which is loaded on first use. */
#pragma once

#include <nonet.h>

#include "frame/text.h"

enum {
    MAX_PHOTO_BYTES = 64 << 20
};

/* Whether a file starts as JPEG, PNG, GIF, TIFF, WebP, HEIC or AVIF do. Its name may be wrong. */
bool photo_starts(const char *bytes, size_t length);

/* The position in a whole file, and any warning about it; or NULL, and the cause. */
nonet_puzzle *photo_read(const char *bytes, size_t length, Text *message);
