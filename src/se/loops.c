/* Unique rectangles and loops. Cells that all allow two digits, and meet each house twice or not at
 * all, could swap those digits if they held nothing else. The solution is unique, so one of the
 * loop's cells with extra candidates takes an extra. */
#include "se/rules.h"

enum {
    SHORTEST_LOOP = 4,
    LONGEST_LOOP = 18,
    FREE_EXTRA_CELLS = 2, /* more are allowed only while there is one extra digit */
    LARGEST_SET = 4,
    NO_KIND = -1
};

#define TYPE_NAMES(shape)                                                                          \
    {                                                                                              \
        "Unique " shape " type 1", "Unique " shape " type 2", "Unique " shape " type 3",           \
            "Unique " shape " type 4"                                                              \
    }

static const char *const names[][4] = {
    TYPE_NAMES("Rectangle"), TYPE_NAMES("Loop"),    TYPE_NAMES("Loop 8"),  TYPE_NAMES("Loop 10"),
    TYPE_NAMES("Loop 12"),   TYPE_NAMES("Loop 14"), TYPE_NAMES("Loop 16"), TYPE_NAMES("Loop 18"),
};

typedef struct {
    const Board *board;
    Digits pair;
    Cells holders; /* the cells that allow both digits */
    Cells core;    /* the holders that can lie on a loop at all */
    Cell path[LONGEST_LOOP];
    int length;

    Deduction *best;
    int best_type; /* 0 while there is no deduction */
} LoopSearch;

/* Two cells of a loop with the extra digits between them, seen in a house that they share. */
typedef struct {
    Cell first, second;
    Digits extras;
    House house;
    Members first_bit, second_bit;
} Roof;

static Value loop_value(int length, int bonus)
{
    int tenths = (length >= 10 ? 50 : 45 + (length - SHORTEST_LOOP) / 2) + bonus;
    return length == 6 && bonus % 2 ? value_short_of(tenths) : value_of(tenths);
}

static void offer(LoopSearch *search, int type, int bonus, Cells cells, Digits digits)
{
    Value value = loop_value(search->length, bonus);
    if (search->best_type &&
        (value != search->best->value ? value > search->best->value : type >= search->best_type))
        return;
    const char *name = names[(search->length - SHORTEST_LOOP) / 2][type - 1];
    if (deduce_clearing(search->best, name, value, search->board, digits, cells))
        search->best_type = type;
}

/* Type 3: the roof acts as one cell holding the extras, and forms a naked set with others. */
static void try_naked_sets(LoopSearch *search, const Roof *roof, int size)
{
    const Board *board = search->board;
    Digits in_both = board_digits(board, roof->first) & board_digits(board, roof->second);
    Members others = board->open_in[roof->house] & ~(roof->first_bit | roof->second_bit);
    FOR_EACH_SUBSET (chosen, others) {
        if (bits_count(chosen) != size - 1)
            continue;
        Digits digits = in_both & roof->extras;
        FOR_EACH_BIT (index, chosen)
            digits |= board_digits(board, house_cell(roof->house, index));
        if (bits_count(digits) == size && !(roof->extras & ~digits))
            offer(search, 3, size - 1, house_members(roof->house, others & ~chosen), digits);
    }
}

/* Type 3: the roof has room for only one of the pair, so it is one place of a hidden set. */
static void try_hidden_sets(LoopSearch *search, const Roof *roof, int size)
{
    const Board *board = search->board;
    Digits usable = candidates_digits(&board->candidates, house_cells(roof->house)) & ~roof->extras;
    FOR_EACH_SUBSET (digits, usable) {
        if (bits_count(digits) != size || (search->pair & ~digits))
            continue;
        Members places = 0;
        FOR_EACH_DIGIT (digit, digits)
            places |= board_places(board, roof->house, digit) & ~roof->second_bit;
        if (bits_count(places) == size)
            offer(search, 3, size - 2, house_members(roof->house, places & ~roof->first_bit),
                  ALL_DIGITS & ~digits);
    }
}

static void try_type_3(LoopSearch *search, Cell first, Cell second, Digits extras)
{
    const CellHouses *a = &se_cell_houses[first];
    const CellHouses *b = &se_cell_houses[second];
    /* Starting at the number of extras misses smaller hidden sets, as Sudoku Explainer does. */
    for (int size = bits_count(extras); size <= LARGEST_SET; size++) {
        for (int kind = 0; kind < 3; kind++) {
            if (a->house[kind] != b->house[kind])
                continue;
            Roof roof = {first, second, extras, a->house[kind], a->bit[kind], b->bit[kind]};
            if (room_for_naked_set(search->board, roof.house, size))
                try_naked_sets(search, &roof, size);
            if (room_for_hidden_set(search->board, roof.house, size))
                try_hidden_sets(search, &roof, size);
        }
    }
}

/* Type 4: one digit of the pair is confined to the roof, which then cannot hold the other. */
static void try_type_4(LoopSearch *search, Cells roof)
{
    FOR_EACH_DIGIT (digit, search->pair) {
        FOR_EACH_HOUSE (house, houses_holding(roof)) {
            if (bits_count(board_places(search->board, house, digit)) == 2) {
                offer(search, 4, 0, roof, search->pair ^ digit_bit(digit));
                return;
            }
        }
    }
}

static void judge_loop(LoopSearch *search)
{
    Cell roof[LONGEST_LOOP];
    int count = 0;
    Cells cells = NO_CELLS;
    Digits extras = 0;
    for (int i = 0; i < search->length; i++) {
        Digits more = board_digits(search->board, search->path[i]) & ~search->pair;
        if (more) {
            roof[count++] = search->path[i];
            cells |= cell_bit(search->path[i]);
            extras |= more;
        }
    }
    if (count == 1) {
        offer(search, 1, 0, cells, search->pair);
    } else if (count > 1) {
        if (!bits_several(extras))
            offer(search, 2, 0, cells_seeing_all(cells), extras);
        else
            try_type_3(search, roof[0], roof[1], extras);
        if (count == 2)
            try_type_4(search, cells);
    }
}

/* What a path has used. `due` holds the houses met by cells an even number of hops from the cell
 * that comes next, and `met` those met by the others: a loop meets each house once of each. */
typedef struct {
    Cells cells;
    Houses due, met;
    Digits extras;
    int extra_cells;
} Trail;

static void grow_loop(LoopSearch *search, Cell cell, int last_kind, Trail trail)
{
    search->path[search->length++] = cell;
    trail = (Trail){trail.cells | cell_bit(cell), trail.met, trail.due | houses_of(cell),
                    trail.extras, trail.extra_cells};
    bool closes = search->length >= SHORTEST_LOOP && trail.due == trail.met;
    for (int kind = 0; kind < 3; kind++) {
        if (kind == last_kind)
            continue;
        Cells house = house_cells(se_cell_houses[cell].house[kind]);
        if (closes && cells_has(house, search->path[0]))
            judge_loop(search);
        FOR_EACH_CELL (next, house & search->holders & ~trail.cells) {
            /* Sudoku Explainer keeps these extras for the cells tried later, and so loses loops. */
            Digits extras = board_digits(search->board, next) & ~search->pair;
            trail.extras |= extras;
            if (!cells_has(search->core, next) || (houses_of(next) & trail.due) ||
                (extras && bits_several(trail.extras) && trail.extra_cells >= FREE_EXTRA_CELLS))
                continue;
            Trail longer = trail;
            longer.extra_cells += extras != 0;
            grow_loop(search, next, kind, longer);
        }
    }
    search->length--;
}

/* Drops the cells that are alone in one of their houses, until none is. */
static Cells loop_core(Cells cells)
{
    while (cells_count(cells) >= SHORTEST_LOOP) {
        Houses once = 0;
        Houses twice = 0;
        FOR_EACH_CELL (cell, cells) {
            twice |= once & houses_of(cell);
            once |= houses_of(cell);
        }
        if (once == twice)
            return cells;
        cells &= ~houses_cells(once & ~twice);
    }
    return NO_CELLS;
}

bool se_find_unique_loop(const Query *query, Deduction *found)
{
    const Board *board = query->board;
    LoopSearch search = {.board = board, .best = found};
    Cells bivalue = candidates_cells_sized(&board->candidates, 2, 2);
    Cells hopeless = NO_CELLS;
    FOR_EACH_CELL (start, bivalue) {
        if (cells_has(hopeless, start))
            continue;
        search.pair = board_digits(board, start);
        search.holders = ALL_CELLS;
        FOR_EACH_DIGIT (digit, search.pair)
            search.holders &= board->candidates.with[digit];
        search.core = loop_core(search.holders);
        hopeless |= search.holders & ~search.core;
        if (cells_has(search.core, start))
            grow_loop(&search, start, NO_KIND, (Trail){0});
    }
    return search.best_type;
}
