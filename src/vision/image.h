/* The picture in colour, and grey copies of it that are shrunk and turned. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "vision/real.h"

/* The caller's: rows without gaps, of grey, grey and alpha, RGB or RGBA. */
typedef struct {
    const uint8_t *bytes;
    int width, height, channels;
} Pixels;

typedef struct {
    uint8_t *rgb;
    int width, height;
    int shrink; /* one of its pixels is this many of the caller's, each way */
} Image;

typedef struct {
    float part[3];
} Colour;

/* At most about three megapixels, with white behind what is transparent. False if memory runs out.
 */
bool image_of(const Pixels *pixels, Image *image);

/* Interpolated. Outside the image its edge goes on. */
Colour image_at(const Image *image, Spot spot);

static inline float colour_brightness(Colour colour)
{
    return 0.3F * colour.part[0] + 0.59F * colour.part[1] + 0.11F * colour.part[2];
}

/* A grey view of an image. Its spot (x, y) is the image's origin + x * across + y * down. */
typedef struct {
    float *values; /* for the caller to free; NULL if memory ran out */
    int width, height;
    Spot origin, across, down;
} Plane;

Plane plane_of(const Image *image);

/* Each pixel is the mean of a square whose side is `ratio`. */
Plane plane_shrunk(const Plane *plane, float ratio);

/* The whole plane, seen so that this direction of length 1 points to the right. */
Plane plane_turned(const Plane *plane, Spot direction);

Spot plane_to_image(const Plane *plane, Spot spot);
