/* Grows each set from its lowest cell. Giving a cell another digit binds the cells that held that
 * digit in its row, column and box to change too, and the set is complete when none is pending. */
#include "research/inspect.h"

typedef struct {
    const Givens *grid;
    int most;
    Cells holders[CELL_COUNT][DIGIT_COUNT]; /* of the digit, among the cell's peers */
    uint8_t houses[CELL_COUNT][3];
    Digits held_apart[CELL_COUNT]; /* those whose holder in the box is in neither of its lines */
    Digits held_below[CELL_COUNT]; /* the digits that would bind a cell before the lowest */
    const Monitor *monitor;
    uint64_t steps;
    nonet_status status;
    CellsList *found;
} Growing;

/* For each house: the digits that its bound cells held, and those that they have been given. */
typedef struct {
    Digits freed[HOUSE_COUNT], taken[HOUSE_COUNT];
} Exchange;

/* A digit binds one new cell for each of the three houses that has not freed it. */
static Digits digits_for(const Growing *grow, const Exchange *exchange, Cell cell, int room)
{
    House row = grow->houses[cell][0], column = grow->houses[cell][1], box = grow->houses[cell][2];
    unsigned a = ~exchange->freed[row], b = ~exchange->freed[column],
             c = ~exchange->freed[box] & grow->held_apart[cell];
    unsigned too_many[] = {a | b | c, (a & b) | (c & (a | b)), a & b & c, 0};
    return ALL_DIGITS & ~(too_many[room < 3 ? room : 3] | grow->held_below[cell] |
                          digit_bit(grow->grid->digits[cell]) | exchange->taken[row] |
                          exchange->taken[column] | exchange->taken[box]);
}

static inline void flip_in_houses(Digits by_house[HOUSE_COUNT], const uint8_t houses[3],
                                  Digit digit)
{
    by_house[houses[0]] ^= digit_bit(digit);
    by_house[houses[1]] ^= digit_bit(digit);
    by_house[houses[2]] ^= digit_bit(digit);
}

/* Doing it again undoes it. */
static inline void flip_move(const Growing *grow, Exchange *exchange, Cell cell, Digit digit,
                             Cells holders)
{
    flip_in_houses(exchange->taken, grow->houses[cell], digit);
    FOR_EACH_CELL (holder, holders)
        flip_in_houses(exchange->freed, grow->houses[holder], digit);
}

/* A house or digit that has one cell of the set needs another. Each new cell can mend only one row,
 * one column, one box and one digit. */
static bool could_close(uint64_t once, uint64_t twice, int room)
{
    uint64_t lone = once & ~twice;
    bool could = true;
#pragma GCC unroll 4
    for (int kind = 0; kind < 4; kind++)
        could &= bits_count(lone >> 9 * kind & ALL_DIGITS) <= room;
    return could;
}

static void grow_set(Growing *grow, Exchange *exchange, Cells bound, Cells pending, uint64_t once,
                     uint64_t twice)
{
    if (cells_empty(pending)) {
        if (!cells_list_add(grow->found, bound))
            grow->status = list_status(true, grow->found->count, NONET_OK);
        return;
    }
    if (++grow->steps % (1 << 16) == 0 && !monitor_continue(grow->monitor, grow->steps))
        grow->status = NONET_CANCELLED;
    Cell cell = NO_CELL;
    Digits digits = 0;
    FOR_EACH_CELL (each, pending) {
        Digits fits = digits_for(grow, exchange, each, grow->most - cells_count(bound));
        if (cell == NO_CELL || bits_count(fits) < bits_count(digits)) {
            cell = each;
            digits = fits;
        }
        if (!bits_several(digits))
            break;
    }
    FOR_EACH_DIGIT (digit, grow->status == NONET_OK ? digits : 0) {
        Cells added = grow->holders[cell][digit] & ~bound;
        uint64_t now_once = once, now_twice = twice;
        FOR_EACH_CELL (each, added) {
            uint64_t marks = houses_of(each) | (uint64_t)1 << (HOUSE_COUNT + digit);
            now_twice |= now_once & marks;
            now_once |= marks;
        }
        if (!could_close(now_once, now_twice, grow->most - cells_count(bound | added)))
            continue;
        flip_move(grow, exchange, cell, digit, added);
        grow_set(grow, exchange, bound | added, (pending | added) & ~cell_bit(cell), now_once,
                 now_twice);
        flip_move(grow, exchange, cell, digit, added);
    }
}

static int compare_sets(const void *a, const void *b)
{
    Cells first, second;
    memcpy(&first, a, sizeof first);
    memcpy(&second, b, sizeof second);
    if (cells_count(first) != cells_count(second) || cells_equal(first, second))
        return cells_count(first) - cells_count(second);
    return cells_has(first, cells_first(first ^ second)) ? -1 : 1;
}

static void keep_minimal(CellsList *sets)
{
    if (sets->count)
        qsort(sets->each, (size_t)sets->count, sizeof *sets->each, compare_sets);
    int kept = 0;
    for (int i = 0; i < sets->count; i++) {
        int inner = 0;
        while (inner < kept && !cells_within(cells_list_at(sets, inner), cells_list_at(sets, i)))
            inner++;
        if (inner == kept)
            memmove(sets->each[kept++], sets->each[i], sizeof *sets->each);
    }
    sets->count = kept;
}

nonet_status unavoidable_sets(const Givens *grid, int most_cells, const Monitor *monitor,
                              CellsList *found)
{
    Growing grow = {.grid = grid, .most = most_cells, .monitor = monitor, .found = found};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        memcpy(grow.houses[cell], (uint8_t[]){row_of(cell), column_of(cell), box_of(cell)}, 3);
        FOR_EACH_CELL (peer, peers_of(cell)) {
            grow.holders[cell][grid->digits[peer]] |= cell_bit(peer);
            if (row_of(peer) != row_of(cell) && column_of(peer) != column_of(cell))
                grow.held_apart[cell] |= digit_bit(grid->digits[peer]);
        }
    }
    for (Cell lowest = 0; lowest < CELL_COUNT && grow.status == NONET_OK; lowest++) {
        uint64_t marks = houses_of(lowest) | (uint64_t)1 << (HOUSE_COUNT + grid->digits[lowest]);
        Exchange exchange = {0};
        flip_in_houses(exchange.freed, grow.houses[lowest], grid->digits[lowest]);
        grow_set(&grow, &exchange, cell_bit(lowest), cell_bit(lowest), marks, 0);
        FOR_EACH_CELL (peer, peers_of(lowest))
            grow.held_below[peer] |= digit_bit(grid->digits[lowest]);
    }
    keep_minimal(found);
    return grow.status;
}
