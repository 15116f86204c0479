/* The first row is named 123456789 whatever its order, so a later row reads as the places that its
 * digits have in the first. Two of the three digits in a box come from one box above, so the second
 * row can start with "45": that fixes six columns, and a seventh where it cannot go on with "6". */
#include "grid/canon_band.h"

#include <string.h>

enum {
    BAND_COUNT = 2 * FIRST_BOX, /* by its top line and its second */
    NO_RANK = 4
};

static const Bytes stack_start = {0, 0, 0, 3, 3, 3, 6, 6, 6};
static const Bytes next_in_stack = {1, 2, 0, 4, 5, 3, 7, 8, 6};

typedef struct {
    Bytes above[2]; /* for each place of the next two rows, that of its digit in the first */

    /* If a column and the next of its stack come first, in that order or the other: how the second
     * row goes on. It is 0 for "456", 1 for "4571", 2 for "4572", and 3 for worse. */
    Bytes ranks[2];
    uint8_t top, second;
} Band;

typedef struct {
    uint64_t best_keys[2]; /* of the second row and the third */
    BandStart *starts;
    int count;
} Lowest;

static inline uint8_t third_of_stack(unsigned a, unsigned b)
{
    return (uint8_t)(3 * stack_start[a] + 3 - a - b);
}

/* `names` has each place's new column, in the high half of its byte. */
static inline void try_places(Lowest *lowest, const Band *band, Bytes places, Bytes names)
{
    uint64_t second = bytes_nine_key(bytes_look_up(names, bytes_look_up(band->above[0], places)));
    if (second > lowest->best_keys[0])
        return;
    uint64_t third = bytes_nine_key(bytes_look_up(names, bytes_look_up(band->above[1], places)));
    bool is_lower = second < lowest->best_keys[0] || third < lowest->best_keys[1];
    if (!is_lower && third > lowest->best_keys[1])
        return;
    lowest->count = is_lower ? 0 : lowest->count;
    lowest->best_keys[0] = second;
    lowest->best_keys[1] = third;
    BandStart *start = &lowest->starts[lowest->count++];
    *start = (BandStart){band->top, band->second, {0}};
    memcpy(start->places, &places, sizeof start->places);
}

static inline Bytes names_of(Bytes places)
{
    Bytes names = {0};
#pragma GCC unroll 9
    for (uint8_t column = 1; column < 9; column++)
        names |=
            (Bytes)(LANES == bytes_look_up(places, (Bytes){0} + column)) & (uint8_t)(column << 4);
    return names;
}

static void try_opening(Lowest *lowest, const Band *band, uint8_t a, uint8_t b)
{
    static const Bytes last_two_swapped = {0, 1, 2, 3, 4, 5, 6, 8, 7};
    const uint8_t *above = (const uint8_t *)&band->above[0];
    uint8_t c = third_of_stack(a, b), d = above[a], e = above[b], f = third_of_stack(d, e);
    unsigned last_stack = 7U << (9 - stack_start[a] - stack_start[d]);
    FOR_EACH_BIT (g, above[c] == f ? last_stack : 1U << above[c]) {
        unsigned others = last_stack & ~(1U << g);
        Bytes places = {a,
                        b,
                        c,
                        d,
                        e,
                        f,
                        (uint8_t)g,
                        (uint8_t)bits_first(others),
                        (uint8_t)bits_second(others)};
        Bytes names = names_of(places);
        try_places(lowest, band, places, names);
        Bytes has_last_two = (Bytes)(names >= 7 << 4);
        try_places(lowest, band, bytes_look_up(places, last_two_swapped),
                   names ^ (has_last_two & (7 ^ 8) << 4));
    }
}

static Bytes rank_openings(Bytes fourth, Bytes first, Bytes second)
{
    return 3 - ((Bytes)(fourth == first) & 2) - ((Bytes)(fourth == second) & 1);
}

static void rank_band(Band *band)
{
    Bytes stacks = bytes_look_up(stack_start, band->above[0]);
    Bytes is_pair = (Bytes)(stacks == bytes_look_up(stacks, next_in_stack));
    Bytes fourth = bytes_look_up(band->above[0], band->above[0]);
    uint8_t if_mixed = bytes_nine_bits(is_pair) == ALL_DIGITS ? 0 : UINT8_MAX;
    Bytes ranks[2] = {rank_openings(fourth, LANES, next_in_stack),
                      rank_openings(bytes_look_up(fourth, next_in_stack), next_in_stack, LANES)};
    for (int order = 0; order < 2; order++)
        band->ranks[order] = bytes_choose(is_pair, ranks[order] & if_mixed, (Bytes){0} + NO_RANK);
}

/* Returns the lowest of their ranks. */
static uint8_t list_bands(const Bytes lines[FIRST_BOX], Band bands[BAND_COUNT])
{
    Bytes place_of_digit[FIRST_BOX] = {0}, least = (Bytes){0} + NO_RANK;
    for (House line = 0; line < FIRST_BOX; line++) {
#pragma GCC unroll 9
        for (uint8_t place = 0; place < 9; place++)
            ((uint8_t *)&place_of_digit[line])[((const uint8_t *)&lines[line])[place]] = place;
    }
    for (House first = 0; first < FIRST_BOX; first += 3) {
        static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                             {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
        for (int i = 0; i < 6; i++) {
            Band *band = &bands[2 * first + i];
            band->top = (uint8_t)(first + orders[i][0]);
            band->second = (uint8_t)(first + orders[i][1]);
            band->above[0] = bytes_look_up(place_of_digit[band->top], lines[band->second]);
            band->above[1] = bytes_look_up(place_of_digit[band->top], lines[first + orders[i][2]]);
            rank_band(band);
            least = bytes_min(least, bytes_min(band->ranks[0], band->ranks[1]));
        }
    }
    uint8_t rank = 0;
    while (!bytes_nine_bits((Bytes)(least == rank)))
        rank++;
    return rank;
}

int lowest_band_starts(const Bytes lines[FIRST_BOX], BandStart starts[MAX_BAND_STARTS])
{
    Band bands[BAND_COUNT];
    uint8_t rank = list_bands(lines, bands);
    Lowest lowest = {.best_keys = {UINT64_MAX, UINT64_MAX}, .starts = starts};
    for (const Band *band = bands; band < bands + BAND_COUNT; band++) {
        unsigned forward = bytes_nine_bits((Bytes)(band->ranks[0] == rank));
        unsigned backward = bytes_nine_bits((Bytes)(band->ranks[1] == rank));
        FOR_EACH_BIT (place, forward | backward) {
            if (bits_has(forward, place))
                try_opening(&lowest, band, (uint8_t)place, next_in_stack[place]);
            if (bits_has(backward, place))
                try_opening(&lowest, band, next_in_stack[place], (uint8_t)place);
        }
    }
    return lowest.count;
}
