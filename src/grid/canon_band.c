/* The first row is named 123456789 whatever its order, so a later row reads as the places that its
 * digits have in the first. Two of the three digits in a box come from one box above, so the second
 * row can start with "45": that fixes six columns, and a seventh where it cannot go on with "6". */
#include "grid/canon_band.h"

#include <string.h>

static const uint8_t stack_start[9] = {0, 0, 0, 3, 3, 3, 6, 6, 6};
static const uint8_t next_in_stack[9] = {1, 2, 0, 4, 5, 3, 7, 8, 6};

typedef struct {
    uint8_t top, second;
    uint8_t above[2][9]; /* for each place of the next two rows, that of its digit in the first */
} Band;

/* The columns that come first. */
typedef struct {
    uint8_t band, a, b;
} Opening;

typedef struct {
    uint64_t best_key;
    BandStart *starts;
    int count;
} Lowest;

static inline uint8_t third_of_stack(unsigned a, unsigned b)
{
    return (uint8_t)(3 * stack_start[a] + 3 - a - b);
}

/* Four bits a cell, from the cell `first` on. `names` has four bits for each place. */
static inline uint64_t row_key(const uint8_t above[9], const uint8_t places[9], uint64_t names,
                               int first)
{
    uint64_t key = 0;
#pragma GCC unroll 9
    for (int column = first; column < 9; column++)
        key = key << 4 | (names >> 4 * above[places[column]] & 15);
    return key;
}

/* The key is the second and third rows, less the "45" that they all start with. */
static inline __attribute__((always_inline)) void try_places(Lowest *lowest, const Band *band,
                                                             const uint8_t places[9])
{
    uint64_t names = 0;
#pragma GCC unroll 9
    for (uint64_t column = 0; column < 9; column++)
        names |= column << 4 * places[column];
    uint64_t key = row_key(band->above[0], places, names, 2) << 4 * 9;
    if (key > lowest->best_key)
        return;
    key |= row_key(band->above[1], places, names, 0);
    if (key > lowest->best_key)
        return;
    lowest->count = key < lowest->best_key ? 0 : lowest->count;
    lowest->best_key = key;
    BandStart *start = &lowest->starts[lowest->count++];
    *start = (BandStart){band->top, band->second, {0}};
    memcpy(start->places, places, sizeof start->places);
}

static void try_opening(Lowest *lowest, const Band *band, uint8_t a, uint8_t b)
{
    const uint8_t *above = band->above[0];
    uint8_t c = third_of_stack(a, b), d = above[a], e = above[b], f = third_of_stack(d, e);
    unsigned last_stack = 7U << (9 - stack_start[a] - stack_start[d]);
    FOR_EACH_BIT (g, above[c] == f ? last_stack : 1U << above[c]) {
        unsigned others = last_stack & ~(1U << g);
        uint8_t h = (uint8_t)bits_first(others), i = (uint8_t)bits_second(others);
        try_places(lowest, band, (uint8_t[]){a, b, c, d, e, f, (uint8_t)g, h, i});
        try_places(lowest, band, (uint8_t[]){a, b, c, d, e, f, (uint8_t)g, i, h});
    }
}

static Band band_from(const uint8_t lines[][16], House top, House second)
{
    uint8_t place_in_top[DIGIT_COUNT + 1];
    Band band = {(uint8_t)top, (uint8_t)second, {{0}}};
    const uint8_t *third = lines[top / 3 * 9 + 3 - top - second];
#pragma GCC unroll 9
    for (uint8_t place = 0; place < 9; place++)
        place_in_top[lines[top][place]] = place;
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++) {
        band.above[0][place] = place_in_top[lines[second][place]];
        band.above[1][place] = place_in_top[third[place]];
    }
    return band;
}

/* They are filed by how the second row goes on: "456", "4571", "4572" or worse. Filing takes no
 * branch, which would be a guess for the processor each time. */
typedef struct {
    Opening by_rank[4][MAX_BAND_STARTS / 6];
    int counts[4];
} Openings;

static void file_openings(Openings *openings, const Band *band, uint8_t index)
{
    const uint8_t *above = band->above[0];
    unsigned pairs = 0;
#pragma GCC unroll 9
    for (int a = 0; a < 9; a++)
        pairs |= (unsigned)(stack_start[above[a]] == stack_start[above[next_in_stack[a]]]) << a;
    int step = pairs != ALL_DIGITS;
    FOR_EACH_BIT (a, pairs) {
        Opening opening = {index, (uint8_t)a, next_in_stack[a]};
#pragma GCC unroll 2
        for (int turn = 0; turn < 2; turn++, opening = (Opening){index, opening.b, opening.a}) {
            uint8_t fourth = above[above[opening.a]];
            int rank = step * (3 - 2 * (fourth == opening.a) - (fourth == opening.b));
            openings->by_rank[rank][openings->counts[rank]++] = opening;
        }
    }
}

int lowest_band_starts(const uint8_t lines[][16], BandStart starts[MAX_BAND_STARTS])
{
    Band bands[2 * FIRST_BOX];
    Openings openings;
    memset(openings.counts, 0, sizeof openings.counts);
    for (House top = 0; top < FIRST_BOX; top++) {
        for (int later = 0; later < 2; later++) {
            int index = 2 * top + later;
            bands[index] = band_from(lines, top, top / 3 * 3 + later + (top % 3 <= later));
            file_openings(&openings, &bands[index], (uint8_t)index);
        }
    }
    int rank = 0;
    while (!openings.counts[rank])
        rank++;
    Lowest lowest = {.best_key = UINT64_MAX, .starts = starts};
    for (int i = 0; i < openings.counts[rank]; i++) {
        Opening opening = openings.by_rank[rank][i];
        try_opening(&lowest, &bands[opening.band], opening.a, opening.b);
    }
    return lowest.count;
}
