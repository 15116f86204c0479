/* Reads a position from a photo or a screenshot. docs/photos.md outlines the method. */
#pragma once

#include "support/monitor.h"
#include "vision/transcript.h"

typedef struct {
    const char *refusal; /* why it shows no puzzle; or NULL, and then the rest is set */
    Transcript transcript;
    Spot corners[4];    /* in the caller's pixels, clockwise from that of r1c1 */
    bool has_neighbour; /* another grid, about as large */
} Photo;

/* NONET_OK even with a refusal, NONET_CANCELLED or NONET_ERROR_MEMORY. */
nonet_status photo_read_pixels(const Pixels *pixels, const Monitor *monitor, Photo *photo);
