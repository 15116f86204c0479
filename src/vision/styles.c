#include "vision/styles.h"

/* Each is lower for a given than for an entry. Those of colour come first, in levels of 255. */
typedef enum {
    TRAIT_COLOURFUL,
    TRAIT_BLUE,
    TRAIT_GREEN,
    TRAIT_RED,
    TRAIT_FAINT,
    TRAIT_UNSHADED,
    TRAIT_THIN,
    TRAIT_THIN_FOR_ITS_DIGIT,
    TRAIT_COUNT
} Trait;

/* How wide a gap between two styles must be, and how many entries it takes to believe in it. */
static const struct {
    float gap;
    int entries;
} EVIDENCE[TRAIT_COUNT] = {[TRAIT_COLOURFUL] = {28, 1}, [TRAIT_BLUE] = {28, 1},
                           [TRAIT_GREEN] = {28, 1},     [TRAIT_RED] = {28, 1},
                           [TRAIT_FAINT] = {30, 2},     [TRAIT_UNSHADED] = {10, 2},
                           [TRAIT_THIN] = {0.35F, 4},   [TRAIT_THIN_FOR_ITS_DIGIT] = {0.1F, 3}};

/* `light` is 1 for dark ink on light paper, and -1 for a dark theme. */
static float trait_of(Trait trait, const Look *look, float light)
{
    float red = look->ink.part[0], green = look->ink.part[1], blue = look->ink.part[2];
    switch (trait) {
    case TRAIT_COLOURFUL:
        return greater(red, greater(green, blue)) - lesser(red, lesser(green, blue));
    case TRAIT_BLUE:
        return blue - red;
    case TRAIT_GREEN:
        return green - red;
    case TRAIT_RED:
        return red - green;
    case TRAIT_FAINT:
        return light * colour_brightness(look->ink);
    case TRAIT_UNSHADED:
        return light * colour_brightness(look->paper);
    default:
        return -look->stroke;
    }
}

static int add_splits(Trait trait, const float values[CELL_COUNT], Cells digits, Cells *styles,
                      int count)
{
    Cells lower = NO_CELLS, higher = digits;
    float sorted[CELL_COUNT];
    while (cells_count(higher) >= EVIDENCE[trait].entries && count < MOST_STYLES) {
        Cell next = NO_CELL;
        FOR_EACH_CELL (cell, higher)
            if (next == NO_CELL || values[cell] < values[next])
                next = cell;
        int below = cells_count(lower);
        sorted[below] = values[next];
        if (below >= FEWEST_GIVENS) {
            float gap = sorted[below] - sorted[below - 1];
            float spread = sorted[below * 3 / 4] - sorted[below / 4];
            if (gap >= EVIDENCE[trait].gap && gap >= spread / 2)
                styles[count++] = lower;
        }
        lower |= cell_bit(next);
        higher &= ~cell_bit(next);
    }
    return count;
}

/* In a screenshot many cells have the very same background. In a photo, light and focus differ
 * across the page, and would pass for a style. */
static bool is_evenly_lit(const Look looks[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int alike = 0;
        for (Cell other = 0; other < CELL_COUNT; other++)
            alike += magnitude(colour_brightness(looks[cell].paper) -
                               colour_brightness(looks[other].paper)) <= 1;
        if (alike >= CELL_COUNT / 3)
            return true;
    }
    return false;
}

/* A thin 4 measures as wide as a bold 7, so a stroke says most beside those of the same digit. */
static float thinning(const Look looks[CELL_COUNT], const int8_t digits[CELL_COUNT], Cells cells,
                      Cell cell)
{
    float widest = looks[cell].stroke;
    FOR_EACH_CELL (other, cells)
        if (digits[other] == digits[cell])
            widest = greater(widest, looks[other].stroke);
    return widest > 0 ? 1 - looks[cell].stroke / widest : 0;
}

int styles_of_givens(const Look looks[CELL_COUNT], const int8_t digits[CELL_COUNT], Cells cells,
                     Cells styles[MOST_STYLES])
{
    float darker = 0;
    FOR_EACH_CELL (cell, cells)
        darker += colour_brightness(looks[cell].paper) - colour_brightness(looks[cell].ink);
    int count = 0;
    Trait end = is_evenly_lit(looks) ? TRAIT_COUNT : TRAIT_FAINT;
    for (Trait trait = 0; trait < end; trait++) {
        float values[CELL_COUNT] = {0};
        FOR_EACH_CELL (cell, cells)
            values[cell] = trait == TRAIT_THIN_FOR_ITS_DIGIT
                               ? thinning(looks, digits, cells, cell)
                               : trait_of(trait, &looks[cell], darker < 0 ? -1 : 1);
        count = add_splits(trait, values, cells, styles, count);
    }
    return count;
}
