/* Naked sets, hidden sets and fish. Each looks at nine masks: a house's cells, a house's digits, or
 * a digit's lines. Where n of them have only n members between them, they use those members up, and
 * the other masks lose them. A direct hidden set places the single that this leaves instead. */
#include "se/rules.h"

typedef struct {
    const char *name;
    int tenths;
} Label;

enum {
    SMALLEST_SET = 2
};

static const Label naked_labels[] = {{"Naked Pair", 30}, {"Naked Triplet", 36}, {"Naked Quad", 50}};
static const Label fish_labels[] = {{"X-Wing", 32}, {"Swordfish", 38}, {"Jellyfish", 52}};
static const Label hidden_labels[] = {
    {"Hidden Pair", 34}, {"Hidden Triplet", 40}, {"Hidden Quad", 54}};
static const Label direct_labels[] = {{"Direct Hidden Pair", 20}, {"Direct Hidden Triplet", 25}};

typedef struct {
    const Members *masks;
    int size;
    bool direct;

    Members chosen, used; /* the set's masks, and the members that they use up */
    Members losers;       /* the other masks that this affects */
} SetSearch;

static bool has_effect(SetSearch *search, Members chosen, Members used)
{
    unsigned losers = 0;
    for (int i = 0; i < 9; i++) {
        Members mask = search->masks[i];
        bool counts = !search->direct || bits_count(mask & ~used) == 1;
        losers |= (unsigned)(counts && (mask & used)) << i;
    }
    search->chosen = chosen;
    search->used = used;
    search->losers = losers & ~chosen;
    return search->losers;
}

/* Choosing the highest mask first visits the sets in increasing order of `chosen`. */
static bool extend_set(SetSearch *search, unsigned usable, Members chosen, Members used,
                       int missing)
{
    FOR_EACH_BIT (index, usable) {
        Members wider = used | search->masks[index];
        if (bits_count(wider) > search->size)
            continue;
        Members with = chosen | 1U << index;
        if (missing == 1
                ? has_effect(search, with, wider)
                : extend_set(search, usable & ((1U << index) - 1), with, wider, missing - 1))
            return true;
    }
    return false;
}

static bool find_set(SetSearch *search)
{
    unsigned usable = 0;
    for (int i = 0; i < 9; i++) {
        int count = bits_count(search->masks[i]);
        usable |= (unsigned)(count >= SMALLEST_SET && count <= search->size) << i;
    }
    return bits_count(usable) >= search->size && extend_set(search, usable, 0, 0, search->size);
}

static bool report(Deduction *found, const Label *labels, int size, const Candidates *removed)
{
    const Label *label = &labels[size - SMALLEST_SET];
    return deduce_removal(found, label->name, value_of(label->tenths), removed);
}

static bool report_in_house(Deduction *found, const Query *query, const Label *labels, Cells cells,
                            Digits digits)
{
    Candidates removed = {0};
    FOR_EACH_DIGIT (digit, digits)
        removed.with[digit] = query->board->candidates.with[digit] & cells;
    return report(found, labels, query->size, &removed);
}

static unsigned changed_turns(const Query *query)
{
    Houses houses = 0;
    for (House house = 0; house < HOUSE_COUNT; house++)
        houses |= (Houses)cells_meet(query->changes->cells, house_cells(house)) << house;
    return scan_turns(houses);
}

bool se_find_naked_set(const Query *query, Deduction *found)
{
    FOR_EACH_BIT (turn, changed_turns(query)) {
        House house = scan_turn(turn);
        if (!room_for_naked_set(query->board, house, query->size))
            continue;
        Members masks[9];
        for (int i = 0; i < 9; i++)
            masks[i] = board_digits(query->board, house_cell(house, i));
        SetSearch search = {.masks = masks, .size = query->size};
        if (find_set(&search))
            return report_in_house(found, query, naked_labels, member_cells(house, search.losers),
                                   search.used);
    }
    return false;
}

static const Members *places_by_digit(const Board *board, House house)
{
    return &board->marks.in[house_constraint(house, 0)];
}

bool se_find_hidden_set(const Query *query, Deduction *found)
{
    FOR_EACH_BIT (turn, changed_turns(query)) {
        House house = scan_turn(turn);
        SetSearch search = {.masks = places_by_digit(query->board, house), .size = query->size};
        if (room_for_hidden_set(query->board, house, query->size) && find_set(&search))
            return report_in_house(found, query, hidden_labels, member_cells(house, search.used),
                                   search.losers);
    }
    return false;
}

bool se_find_direct_hidden_set(const Query *query, Deduction *found)
{
    FOR_EACH_BIT (turn, changed_turns(query)) {
        House house = scan_turn(turn);
        SetSearch search = {
            .masks = places_by_digit(query->board, house), .size = query->size, .direct = true};
        if (bits_count(query->board->open_in[house]) <= query->size || !find_set(&search))
            continue;
        Digit digit = bits_first(search.losers);
        Cell cell = house_cell(house, bits_first(search.masks[digit] & ~search.used));
        const Label *label = &direct_labels[query->size - SMALLEST_SET];
        return deduce_placement(found, label->name, value_of(label->tenths),
                                candidate_at(cell, digit));
    }
    return false;
}

/* The lowest set of base lines wins, and only then the lowest digit. */
static bool find_fish_on(const Query *query, House first_line, Deduction *found)
{
    unsigned lowest = ALL_MEMBERS;
    FOR_EACH_DIGIT (digit, query->changes->digits) {
        if (!room_for_fish(query->board, digit, query->size))
            continue;
        Members masks[9];
        for (int i = 0; i < 9; i++)
            masks[i] = board_places(query->board, first_line + i, digit);
        SetSearch search = {.masks = masks, .size = query->size};
        if (!find_set(&search) || search.chosen >= lowest)
            continue;
        lowest = search.chosen;
        Candidates removed = {0};
        FOR_EACH_BIT (line, search.losers)
            removed.with[digit] |= member_cells(first_line + line, masks[line] & search.used);
        report(found, fish_labels, query->size, &removed);
    }
    return lowest != ALL_MEMBERS;
}

bool se_find_fish(const Query *query, Deduction *found)
{
    return find_fish_on(query, FIRST_COLUMN, found) || find_fish_on(query, FIRST_ROW, found);
}
