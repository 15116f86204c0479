#include "vision/rulings.h"

#include <stdlib.h>

enum {
    SIDE = 3,     /* how far from a line's middle its sides are */
    NEAR_ARM = 4, /* two places on each arm of a crossing, both clear of the other line */
    FAR_ARM = 7
};

/* An edge between two shades is no line, since one of its sides does not differ from it. */
static void trace_lines(const Plane *plane, Shade shade, int along, int across, float *smooth,
                        uint8_t *lines)
{
    const float *grey = plane->values;
    float if_dark = shade & SHADE_DARK ? 1 : 0, if_light = shade & SHADE_LIGHT ? 1 : 0;
    int count = plane->width * plane->height, edge = 2 * plane->width;
    for (int i = 0; i < count; i++)
        smooth[i] = i < edge || i >= count - edge
                        ? 4 * grey[i]
                        : grey[i - along] + grey[i] + grey[i + along] +
                              (grey[i - 2 * along] + grey[i + 2 * along]) / 2;
    for (int y = SIDE; y < plane->height - SIDE; y++)
        for (int i = y * plane->width + SIDE; i < (y + 1) * plane->width - SIDE; i++) {
            float middle = smooth[i] / 2 + (smooth[i - across] + smooth[i + across]) / 4;
            float before = smooth[i - SIDE * across], after = smooth[i + SIDE * across];
            float dark = lesser(before, after) - middle, light = middle - greater(before, after);
            lines[i] = (uint8_t)clamped(greater(dark * if_dark, light * if_light), 0, 255);
        }
}

static int weakest_of_arms(const uint8_t *middle, int along)
{
    int a = middle[-FAR_ARM * along], b = middle[-NEAR_ARM * along];
    int c = middle[NEAR_ARM * along], d = middle[FAR_ARM * along];
    int before = a < b ? a : b, after = c < d ? c : d;
    return before < after ? before : after;
}

/* Its two lines multiply, so that the peak is where each is at its best, however they differ. */
static float crossing_merit(const Rulings *rulings, int i)
{
    int level = weakest_of_arms(rulings->lines[RULING_LEVEL] + i, 1);
    if (level < FAINTEST_RULING)
        return 0;
    int upright = weakest_of_arms(rulings->lines[RULING_UPRIGHT] + i, rulings->width);
    return upright < FAINTEST_RULING ? 0 : level * upright;
}

static bool is_peak(const float *merit, int width)
{
    for (int y = -SIDE; y <= SIDE; y++)
        for (int i = y * width - SIDE; i <= y * width + SIDE; i++)
            if (merit[i] > *merit || (i < 0 && merit[i] == *merit))
                return false;
    return true;
}

static void mark_crossings(Rulings *rulings, float *merit)
{
    int width = rulings->width, height = rulings->height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            bool fits = x >= FAR_ARM && x < width - FAR_ARM && y >= FAR_ARM && y < height - FAR_ARM;
            merit[y * width + x] = fits ? crossing_merit(rulings, y * width + x) : 0;
        }
    for (int i = 0; i < width * height; i++)
        if (merit[i] > 0 && is_peak(merit + i, width))
            rulings->crossings[i] = (uint8_t)square_root(merit[i]);
}

bool rulings_of(const Plane *plane, Shade shade, Rulings *rulings)
{
    size_t count = (size_t)plane->width * plane->height;
    uint8_t *maps = calloc(3, count);
    float *scratch = calloc(count, sizeof *scratch);
    if (!maps || !scratch) {
        free(maps);
        free(scratch);
        return false;
    }
    *rulings = (Rulings){plane->width, plane->height, {maps, maps + count}, maps + 2 * count};
    trace_lines(plane, shade, 1, plane->width, scratch, rulings->lines[RULING_LEVEL]);
    trace_lines(plane, shade, plane->width, 1, scratch, rulings->lines[RULING_UPRIGHT]);
    mark_crossings(rulings, scratch);
    free(scratch);
    return true;
}

void rulings_free(Rulings *rulings)
{
    free(rulings->lines[0]);
}

static bool is_inside(const Rulings *rulings, Spot spot)
{
    return spot.x >= 0 && spot.x < rulings->width && spot.y >= 0 && spot.y < rulings->height;
}

int rulings_strength(const Rulings *rulings, Ruling ruling, Spot spot)
{
    if (!is_inside(rulings, spot))
        return 0;
    return rulings->lines[ruling][(int)spot.y * rulings->width + (int)spot.x];
}

bool rulings_crossing_near(const Rulings *rulings, Spot spot, float reach, Spot *crossing)
{
    if (!is_inside(rulings, spot))
        return false;
    int left = (int)greater(spot.x - reach, 0), top = (int)greater(spot.y - reach, 0);
    float best = 0;
    for (int y = top; y <= spot.y + reach && y < rulings->height; y++)
        for (int x = left; x <= spot.x + reach && x < rulings->width; x++) {
            int strength = rulings->crossings[y * rulings->width + x];
            if (!strength)
                continue;
            Spot here = {x + 0.5F, y + 0.5F};
            float merit = strength * (reach * reach - spot_distance_squared(here, spot));
            if (merit > best) {
                best = merit;
                *crossing = here;
            }
        }
    return best > 0;
}
