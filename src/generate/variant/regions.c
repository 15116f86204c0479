#include "generate/variant/regions.h"

enum {
    TRIES_A_CELL = 12,
    TRIES_A_CELL_WITH_DIGITS = 60
};

void regions_start(Sheet *sheet)
{
    int size = sheet->kind.size;
    if (usual_box_height(size) > 1)
        return;
    int bands = size < 7 ? 2 : size < 13 ? 3 : size < 19 ? 4 : 5;
    for (int band = 0; band < bands; band++) {
        int top = band * size / bands, height = (band + 1) * size / bands - top;
        for (int i = 0; i < height * size; i++)
            sheet->rules->region[(top + i % height) * size + i / height] = (int8_t)(top + i / size);
    }
}

static bool is_in(const Sheet *sheet, int cell, int region)
{
    return cell >= 0 && sheet->rules->region[cell] == region;
}

typedef struct {
    int count, inner_sides; /* the sides that two of its cells share */
    uint16_t cells[MAX_SIZE];
} Piece;

/* What is joined to a cell within its region. */
static Piece piece_at(const Sheet *sheet, int start)
{
    Piece piece = {1, 0, {(uint16_t)start}};
    uint32_t met[MAX_SIZE] = {0};
    int size = sheet->kind.size;
    met[start / size] = 1U << start % size;
    for (int i = 0; i < piece.count; i++)
        for (int side = 0; side < 4; side++) {
            int cell = sheet_neighbour(sheet, piece.cells[i], side);
            if (!is_in(sheet, cell, sheet->rules->region[start]))
                continue;
            piece.inner_sides += side < 2;
            if (!(met[cell / size] >> cell % size & 1))
                piece.cells[piece.count++] = (uint16_t)cell;
            met[cell / size] |= 1U << cell % size;
        }
    return piece;
}

/* The most sides that so many cells can share, less some slack. A straight line has size - 1. */
static int fewest_inner_sides(int size)
{
    int half_border = 4;
    while (half_border * half_border < 4 * size)
        half_border++;
    return 2 * size - half_border - (size < 8 ? 2 : (size + 15) / 8);
}

static bool is_compact(const Sheet *sheet, int cell)
{
    Piece piece = piece_at(sheet, cell);
    return piece.count == sheet->kind.size &&
           piece.inner_sides >= fewest_inner_sides(sheet->kind.size);
}

static bool touches(const Sheet *sheet, int cell, int region)
{
    for (int side = 0; side < 4; side++)
        if (is_in(sheet, sheet_neighbour(sheet, cell, side), region))
            return true;
    return false;
}

static void swap_regions(Sheet *sheet, int a, int b)
{
    int8_t *region = sheet->rules->region, first = region[a];
    region[a] = region[b];
    region[b] = first;
}

/* A cell goes to the region beside it, which gives one back. */
static void try_trade(Sheet *sheet, bool keep_solution)
{
    const int8_t *region = sheet->rules->region;
    int cell = random_below(sheet->random, sheet->rules->cell_count);
    int beside = sheet_neighbour(sheet, cell, random_below(sheet->random, 4));
    if (beside < 0 || region[beside] == region[cell])
        return;
    Piece other = piece_at(sheet, beside);
    for (int i = 0, turn = random_below(sheet->random, other.count); i < other.count; i++) {
        int back = other.cells[(i + turn) % other.count];
        if ((keep_solution && sheet->solution[back] != sheet->solution[cell]) ||
            !touches(sheet, back, region[cell]))
            continue;
        swap_regions(sheet, cell, back);
        if (!is_compact(sheet, cell) || !is_compact(sheet, back))
            swap_regions(sheet, cell, back);
        return;
    }
}

void regions_bend(Sheet *sheet, bool keep_solution)
{
    int tries =
        (keep_solution ? TRIES_A_CELL_WITH_DIGITS : TRIES_A_CELL) * sheet->rules->cell_count;
    while (tries-- > 0)
        try_trade(sheet, keep_solution);
}
