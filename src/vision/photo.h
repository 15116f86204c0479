/* Reads a position from a photo or a screenshot. docs/photos.md outlines the method. */
#pragma once

#include "support/monitor.h"
#include "vision/transcript.h"

typedef enum {
    PHOTO_READ,
    PHOTO_TOO_SMALL,
    PHOTO_NO_GRID,
    PHOTO_NO_DIGITS
} PhotoOutcome;

/* All but the outcome is only for PHOTO_READ. */
typedef struct {
    PhotoOutcome outcome;
    Transcript transcript;
    Spot corners[4];    /* in the caller's pixels, clockwise from that of r1c1 */
    bool has_neighbour; /* another grid, about as large */
} Photo;

/* NONET_OK whatever the outcome, NONET_CANCELLED or NONET_ERROR_MEMORY. */
nonet_status photo_read_pixels(const Pixels *pixels, const Monitor *monitor, Photo *photo);
