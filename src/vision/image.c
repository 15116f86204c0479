#include "vision/image.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_IMAGE_PIXELS = 3200000
};

static inline void shrink_pixel(const Pixels *pixels, int left, int top, int side, uint8_t rgb[3])
{
    int channels = pixels->channels, green = channels > 2, blue = 2 * green;
    bool has_alpha = channels % 2 == 0;
    /* These sum the ink, of which what is transparent has none. */
    uint32_t ink[3] = {0};
    for (int y = top; y < top + side; y++) {
        const uint8_t *pixel = pixels->bytes + ((size_t)y * pixels->width + left) * channels;
        for (int x = 0; x < side; x++, pixel += channels) {
            uint32_t alpha = has_alpha ? pixel[channels - 1] : 255;
            ink[0] += (255 - pixel[0]) * alpha;
            ink[1] += (255 - pixel[green]) * alpha;
            ink[2] += (255 - pixel[blue]) * alpha;
        }
    }
    for (int part = 0; part < 3; part++)
        rgb[part] = (uint8_t)(255 - ink[part] / (255 * side * side));
}

bool image_of(const Pixels *pixels, Image *image)
{
    int shrink = 1;
    while ((pixels->width / shrink) * (pixels->height / shrink) > MOST_IMAGE_PIXELS)
        shrink++;
    int width = pixels->width / shrink, height = pixels->height / shrink;
    *image = (Image){malloc((size_t)width * height * 3), width, height, shrink};
    if (!image->rgb)
        return false;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            uint8_t *rgb = image->rgb + (y * width + x) * 3;
            /* With a constant side, the usual case compiles to no loop and no division. */
            if (shrink == 1)
                shrink_pixel(pixels, x, y, 1, rgb);
            else
                shrink_pixel(pixels, x * shrink, y * shrink, shrink, rgb);
        }
    return true;
}

/* The upper left of the four pixels around a spot, and the shares of the right and lower ones. */
typedef struct {
    int index;
    float right, lower;
} Blend;

static inline Blend blend_at(Spot spot, int width, int height)
{
    float x = clamped(spot.x - 0.5F, 0, width - 1), y = clamped(spot.y - 0.5F, 0, height - 1);
    int left = (int)lesser(x, width - 2), top = (int)lesser(y, height - 2);
    return (Blend){top * width + left, x - left, y - top};
}

static inline float blended(Blend blend, float a, float b, float c, float d)
{
    float upper = a + (b - a) * blend.right, lower = c + (d - c) * blend.right;
    return upper + (lower - upper) * blend.lower;
}

Colour image_at(const Image *image, Spot spot)
{
    Blend blend = blend_at(spot, image->width, image->height);
    const uint8_t *upper = image->rgb + blend.index * 3, *lower = upper + image->width * 3;
    Colour colour;
    for (int i = 0; i < 3; i++)
        colour.part[i] = blended(blend, upper[i], upper[i + 3], lower[i], lower[i + 3]);
    return colour;
}

static Plane plane_new(int width, int height, Spot origin, Spot across, Spot down)
{
    float *values = malloc((size_t)width * height * sizeof *values);
    return (Plane){values, width, height, origin, across, down};
}

Plane plane_of(const Image *image)
{
    Plane plane = plane_new(image->width, image->height, (Spot){0, 0}, (Spot){1, 0}, (Spot){0, 1});
    const uint8_t *rgb = image->rgb;
    for (int i = 0; plane.values && i < plane.width * plane.height; i++, rgb += 3)
        plane.values[i] = colour_brightness((Colour){{rgb[0], rgb[1], rgb[2]}});
    return plane;
}

/* How much of a pixel lies between two places. */
static float share_between(int pixel, float start, float end)
{
    return lesser(pixel + 1, end) - greater(pixel, start);
}

static void mean_of_rows(const Plane *plane, float start, float end, float *restrict means)
{
    int width = plane->width;
    memset(means, 0, width * sizeof *means);
    for (int y = (int)start; y < end && y < plane->height; y++) {
        const float *row = plane->values + y * width;
        float share = share_between(y, start, end);
        for (int x = 0; x < width; x++)
            means[x] += row[x] * share;
    }
    for (int x = 0; x < width; x++)
        means[x] /= end - start;
}

static float mean_between(const float *values, int count, float start, float end)
{
    float sum = 0;
    for (int i = (int)start; i < end && i < count; i++)
        sum += values[i] * share_between(i, start, end);
    return sum / (end - start);
}

Plane plane_shrunk(const Plane *plane, float ratio)
{
    Plane small =
        plane_new((int)(plane->width / ratio), (int)(plane->height / ratio), plane->origin,
                  spot_times(plane->across, ratio), spot_times(plane->down, ratio));
    float *row = small.values ? calloc(plane->width, sizeof *row) : NULL;
    if (!row) {
        free(small.values);
        return (Plane){0};
    }
    for (int y = 0; y < small.height; y++) {
        mean_of_rows(plane, y * ratio, (y + 1) * ratio, row);
        for (int x = 0; x < small.width; x++)
            small.values[y * small.width + x] =
                mean_between(row, plane->width, x * ratio, (x + 1) * ratio);
    }
    free(row);
    return small;
}

static Spot combined(Spot across, Spot down, Spot shares)
{
    return spot_plus(spot_times(across, shares.x), spot_times(down, shares.y));
}

Spot plane_to_image(const Plane *plane, Spot spot)
{
    return spot_plus(plane->origin, combined(plane->across, plane->down, spot));
}

Plane plane_turned(const Plane *plane, Spot direction)
{
    Spot down = {-direction.y, direction.x};
    float cosine = magnitude(direction.x), sine = magnitude(direction.y);
    int width = (int)(plane->width * cosine + plane->height * sine);
    int height = (int)(plane->width * sine + plane->height * cosine);
    Spot origin = spot_minus((Spot){plane->width / 2.0F, plane->height / 2.0F},
                             combined(direction, down, (Spot){width / 2.0F, height / 2.0F}));
    Plane turned = plane_new(width, height, plane_to_image(plane, origin),
                             combined(plane->across, plane->down, direction),
                             combined(plane->across, plane->down, down));
    for (int y = 0; turned.values && y < height; y++)
        for (int x = 0; x < width; x++) {
            Spot spot = spot_plus(origin, combined(direction, down, (Spot){x + 0.5F, y + 0.5F}));
            Blend blend = blend_at(spot, plane->width, plane->height);
            const float *upper = plane->values + blend.index, *lower = upper + plane->width;
            turned.values[y * width + x] = blended(blend, upper[0], upper[1], lower[0], lower[1]);
        }
    return turned;
}
