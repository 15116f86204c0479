/* How the minlex form of a full grid may begin: the ways to make its first band the lowest. */
#pragma once

#include "grid/canon_bytes.h"
#include "grid/cells.h"

typedef struct {
    uint8_t top, second; /* the lines that become the first two rows */
    uint8_t places[9];   /* for each new column, its place in those lines */
} BandStart;

enum {
    /* For each two lines: eighteen ways to begin, and six orders of the last stack. */
    MAX_BAND_STARTS = 36 * 18 * 6
};

/* `lines` has the rows and then the columns, with digits from 1. Returns how many ways there are.
 */
int lowest_band_starts(const Bytes lines[FIRST_BOX], BandStart starts[MAX_BAND_STARTS]);
