/* Sets of cells that take more than two words. Only grid/cell_sets.h includes it. */
#pragma once

#if CAPACITY == 16
#define ALL_CELLS (~NO_CELLS)
#else
_Static_assert(CELL_SET_WORDS == 10, "ALL_CELLS lists the words");
#define ALL_CELLS                                                                                  \
    ((Cells){UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,   \
             UINT64_MAX, UINT64_MAX, (UINT64_C(1) << CELL_COUNT % 64) - 1})
#endif

static inline Cells cell_bit(Cell cell)
{
    Cells cells = NO_CELLS;
    cells[cell / 64] = UINT64_C(1) << cell % 64;
    return cells;
}

static inline bool cells_empty(Cells cells)
{
    uint64_t any = cells[0] | cells[1] | cells[2] | cells[3];
#if CAPACITY > 16
    any |= cells[4] | cells[5] | cells[6] | cells[7] | cells[8] | cells[9];
#endif
    return !any;
}

static inline bool cells_has(Cells cells, Cell cell)
{
    return cells[cell / 64] >> cell % 64 & 1;
}

static inline int cells_count(Cells cells)
{
    int count = 0;
    for (int word = 0; word < CELL_SET_WORDS; word++)
        count += __builtin_popcountll(cells[word]);
    return count;
}

typedef struct {
    Cells rest;
    int word;
    bool running;
} CellWalk;

static inline CellWalk walk_cells(Cells cells)
{
    return (CellWalk){cells, 0, true};
}

static inline Cell walk_next_cell(CellWalk *walk)
{
    for (; walk->word < CELL_SET_WORDS; walk->word++) {
        uint64_t bits = walk->rest[walk->word];
        if (bits) {
            walk->rest[walk->word] = bits & (bits - 1);
            return 64 * walk->word + __builtin_ctzll(bits);
        }
    }
    return NO_CELL;
}

static inline Cells walk_rest(const CellWalk *walk)
{
    return walk->rest;
}

/* NO_CELL for the empty set. */
static inline Cell cells_first(Cells cells)
{
    CellWalk walk = walk_cells(cells);
    return walk_next_cell(&walk);
}
