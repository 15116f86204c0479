#include "generate/symmetry.h"

#include <string.h>

/* The eight motions of a square. Each is some of these three steps, taken in this order. */
enum {
    TRANSPOSE = 1,
    FLIP_ROWS = 2,
    FLIP_COLUMNS = 4
};

/* A bit for each motion but the identity. */
enum {
    HALF_TURN = 1 << (FLIP_ROWS | FLIP_COLUMNS),
    QUARTER_TURNS = 1 << (TRANSPOSE | FLIP_ROWS) | 1 << (TRANSPOSE | FLIP_COLUMNS),
    HORIZONTAL = 1 << FLIP_ROWS,
    VERTICAL = 1 << FLIP_COLUMNS,
    DIAGONAL = 1 << TRANSPOSE,
    ANTIDIAGONAL = 1 << (TRANSPOSE | FLIP_ROWS | FLIP_COLUMNS)
};

static const struct {
    const char *name;
    unsigned motions;
} symmetries[SYMMETRY_COUNT] = {
    [SYMMETRY_NONE] = {"none", 0},
    [SYMMETRY_ROTATE180] = {"rotate180", HALF_TURN},
    [SYMMETRY_ROTATE90] = {"rotate90", HALF_TURN | QUARTER_TURNS},
    [SYMMETRY_HORIZONTAL] = {"horizontal", HORIZONTAL},
    [SYMMETRY_VERTICAL] = {"vertical", VERTICAL},
    [SYMMETRY_DIAGONAL] = {"diagonal", DIAGONAL},
    [SYMMETRY_ANTIDIAGONAL] = {"antidiagonal", ANTIDIAGONAL},
    [SYMMETRY_BOTH_AXES] = {"both-axes", HALF_TURN | HORIZONTAL | VERTICAL},
    [SYMMETRY_BOTH_DIAGONALS] = {"both-diagonals", HALF_TURN | DIAGONAL | ANTIDIAGONAL},
    [SYMMETRY_DIHEDRAL] = {"dihedral", HALF_TURN | QUARTER_TURNS | HORIZONTAL | VERTICAL |
                                           DIAGONAL | ANTIDIAGONAL},
};

const char *symmetry_name(Symmetry symmetry)
{
    return symmetries[symmetry].name;
}

bool symmetry_named(const char *name, Symmetry *symmetry)
{
    for (*symmetry = 0; *symmetry < SYMMETRY_COUNT; (*symmetry)++)
        if (strcmp(name, symmetry_name(*symmetry)) == 0)
            return true;
    return false;
}

int symmetry_images(Symmetry symmetry, int size, int cell, uint16_t images[MAX_ORBIT])
{
    int count = 0;
    FOR_EACH_BIT (motion, symmetries[symmetry].motions | 1) {
        int row = motion & TRANSPOSE ? cell % size : cell / size;
        int column = motion & TRANSPOSE ? cell / size : cell % size;
        images[count] = (uint16_t)((motion & FLIP_ROWS ? size - 1 - row : row) * size +
                                   (motion & FLIP_COLUMNS ? size - 1 - column : column));
        int first = 0;
        while (images[first] != images[count])
            first++;
        count += first == count;
    }
    return count;
}

Cells symmetry_orbit(Symmetry symmetry, Cell cell)
{
    uint16_t images[MAX_ORBIT];
    Cells orbit = NO_CELLS;
    for (int count = symmetry_images(symmetry, HOUSE_SIZE, cell, images); count > 0;)
        orbit |= cell_bit(images[--count]);
    return orbit;
}

void symmetry_orbits(Symmetry symmetry, Orbits *orbits)
{
    orbits->count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Cells orbit = symmetry_orbit(symmetry, cell);
        if (cells_first(orbit) == cell)
            orbits->each[orbits->count++] = orbit;
    }
}

bool symmetry_holds(Symmetry symmetry, Cells cells)
{
    FOR_EACH_CELL (cell, cells)
        if (!cells_within(symmetry_orbit(symmetry, cell), cells))
            return false;
    return true;
}
