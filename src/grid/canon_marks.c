/* The canonical form of pencil marks, and of givens that conflict. It tries each order of the
 * columns, and under it searches the orders of the rows, leaving one as soon as it reads higher
 * than the best.
 *
 * Digits are named lazily. Those that no cell has told apart yet form a class, which owns a run of
 * names. A cell reads lowest when its digits take the first names of each class, and that splits
 * the classes in two. */
#include <string.h>

#include "grid/canon.h"

enum {
    LINE_ORDERS = 6 * 6 * 6 * 6,
    HIGHEST_KEY = UINT16_MAX
};

typedef struct {
    Digits classes[DIGIT_COUNT]; /* in the order of their names */
    int count;
} Naming;

typedef struct {
    Digits grid[9][9];           /* transposed or not */
    uint8_t columns[9], rows[9]; /* the original line for each new one */
    bool transposed;
    uint16_t best[CELL_COUNT];
    bool improved;
    Canon canon;
} MarkSearch;

/* The cell's place in the order, once its digits have the lowest names still open to them. */
static uint16_t name_cell(Naming *naming, Digits marks)
{
    if (marks == ALL_DIGITS)
        return 0;
    Naming finer = {.count = 0};
    unsigned renamed = 0;
    int first_name = 0;
    for (int i = 0; i < naming->count; i++) {
        Digits inside = naming->classes[i] & marks;
        Digits outside = naming->classes[i] & ~marks;
        renamed |= ((1U << bits_count(inside)) - 1) << first_name;
        first_name += bits_count(naming->classes[i]);
        if (inside)
            finer.classes[finer.count++] = inside;
        if (outside)
            finer.classes[finer.count++] = outside;
    }
    *naming = finer;
    return (uint16_t)(renamed + 1);
}

/* False if the row reads higher than the best. If it reads lower, it becomes the best. */
static bool place_row(MarkSearch *search, int row, int source, Naming *naming)
{
    for (int column = 0; column < 9; column++) {
        Cell cell = cell_at(row, column);
        uint16_t key = name_cell(naming, search->grid[source][search->columns[column]]);
        if (key > search->best[cell])
            return false;
        if (key < search->best[cell]) {
            search->best[cell] = key;
            if (cell + 1 < CELL_COUNT)
                search->best[cell + 1] = HIGHEST_KEY;
            search->improved = true;
        }
    }
    search->rows[row] = (uint8_t)source;
    return true;
}

static void reach_bottom(MarkSearch *search, const Naming *naming, uint32_t ways)
{
    if (search->improved) {
        search->improved = false;
        Transform *transform = &search->canon.transform;
        transform->transposed = search->transposed;
        for (uint8_t i = 0; i < 9; i++) {
            transform->rows[search->rows[i]] = i;
            transform->columns[search->columns[i]] = i;
        }
        uint8_t name = 0;
        for (int i = 0; i < naming->count; i++)
            FOR_EACH_DIGIT (digit, naming->classes[i])
                transform->digits[digit] = name++;
        search->canon.automorphisms = 0;
    }
    search->canon.automorphisms += ways;
}

/* The rows among `choices` that are in this one's band and equal to it. */
static unsigned copies_of(const MarkSearch *search, int source, unsigned choices)
{
    unsigned copies = 0;
    FOR_EACH_BIT (other, choices & 7U << (source - source % 3))
        if (!memcmp(search->grid[source], search->grid[other], sizeof search->grid[other]))
            copies |= 1U << other;
    return copies;
}

/* Equal rows of a band lead to the same forms, so one is tried and `ways` counts the others. */
static void order_rows(MarkSearch *search, int row, unsigned unused, const Naming *naming,
                       uint32_t ways)
{
    if (row == 9) {
        reach_bottom(search, naming, ways);
        return;
    }
    unsigned choices = row % 3 ? unused & 7U << search->rows[row - 1] / 3 * 3 : unused;
    for (int source; (source = bits_pop(&choices)) >= 0;) {
        Naming finer = *naming;
        if (!place_row(search, row, source, &finer))
            continue;
        unsigned copies = copies_of(search, source, choices);
        choices &= ~copies;
        order_rows(search, row + 1, unused & ~(1U << source), &finer,
                   ways * (uint32_t)(1 + bits_count(copies)));
    }
}

static void line_order(int number, uint8_t lines[9])
{
    static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    const uint8_t *chutes = orders[number % 6];
    for (int chute = 0; chute < 3; chute++) {
        number /= 6;
        for (int i = 0; i < 3; i++)
            lines[chute * 3 + i] = (uint8_t)(chutes[chute] * 3 + orders[number % 6][i]);
    }
}

Canon canon_of_marks(const Digits marks[CELL_COUNT])
{
    MarkSearch search = {.best = {HIGHEST_KEY}};
    for (int transposed = 0; transposed < 2; transposed++) {
        search.transposed = transposed;
        for (int row = 0; row < 9; row++)
            for (int column = 0; column < 9; column++)
                search.grid[row][column] =
                    marks[transposed ? cell_at(column, row) : cell_at(row, column)];
        for (int number = 0; number < LINE_ORDERS; number++) {
            line_order(number, search.columns);
            order_rows(&search, 0, 0x1FF, &(Naming){{ALL_DIGITS}, 1}, 1);
        }
    }
    return search.canon;
}
