#include "step/witness.h"

#include <assert.h>

#include "support/array.h"

const char *role_name(Role role)
{
#define ROLE(constant, name) name,
    static const char *const names[ROLE_COUNT] = {FOR_ALL_ROLES(ROLE)};
#undef ROLE
    return names[role];
}

void witness_begin(Witness *witness, Role role, int index)
{
    Part *parts = array_with_room(witness->parts, witness->part_count, &witness->part_capacity,
                                  sizeof *parts);
    if (!parts) {
        witness->failed = true;
        return;
    }
    witness->parts = parts;
    parts[witness->part_count++] = (Part){role, index, witness->item_count, 0};
}

void witness_add(Witness *witness, ItemKind kind, int value)
{
    if (witness->failed)
        return;
    assert(witness->part_count > 0 && value >= 0);
    Item *items = array_with_room(witness->items, witness->item_count, &witness->item_capacity,
                                  sizeof *items);
    if (!items) {
        witness->failed = true;
        return;
    }
    witness->items = items;
    items[witness->item_count++] = (Item){kind, value};
    witness->parts[witness->part_count - 1].item_count++;
}

void witness_add_cells(Witness *witness, Cells cells)
{
    FOR_EACH_CELL (cell, cells)
        witness_add(witness, ITEM_CELL, cell);
}

void witness_add_each(Witness *witness, ItemKind kind, Houses values)
{
    FOR_EACH_HOUSE (value, values)
        witness_add(witness, kind, value);
}

void witness_add_candidates(Witness *witness, const Candidates *candidates)
{
    FOR_EACH_CANDIDATE (candidate, candidates)
        witness_add(witness, ITEM_CANDIDATE, candidate);
}

const Part *witness_next_part(const Witness *witness, Role role, const Part *after)
{
    for (int i = after ? (int)(after - witness->parts) + 1 : 0; i < witness->part_count; i++)
        if (role == ANY_ROLE || witness->parts[i].role == role)
            return &witness->parts[i];
    return NULL;
}

const Part *witness_part(const Witness *witness, Role role)
{
    return witness_next_part(witness, role, NULL);
}

const Part *witness_take(const Witness *witness, int *next, Role role, int index)
{
    if (*next == witness->part_count || witness->parts[*next].role != role ||
        witness->parts[*next].index != index)
        return NULL;
    return &witness->parts[(*next)++];
}

int witness_count(const Witness *witness, Role role)
{
    int count = 0;
    FOR_EACH_PART (part, witness, role)
        count++;
    return count;
}

int part_next_item(const Witness *witness, const Part *part, ItemKind kind, int *cursor)
{
    while (part && *cursor < part->item_count) {
        Item item = witness->items[part->first_item + (*cursor)++];
        if (item.kind == kind)
            return item.value;
    }
    return NO_ITEM;
}

int part_item(const Witness *witness, const Part *part, ItemKind kind, int nth)
{
    FOR_EACH_ITEM (value, witness, part, kind)
        if (nth-- == 0)
            return value;
    return NO_ITEM;
}

int part_count(const Witness *witness, const Part *part, ItemKind kind)
{
    int count = 0;
    FOR_EACH_ITEM (value, witness, part, kind)
        count++;
    return count;
}

Cells part_cells(const Witness *witness, const Part *part)
{
    Cells cells = NO_CELLS;
    FOR_EACH_ITEM (cell, witness, part, ITEM_CELL)
        cells |= cell_bit(cell);
    return cells;
}

Digits part_digits(const Witness *witness, const Part *part)
{
    Digits digits = 0;
    FOR_EACH_ITEM (digit, witness, part, ITEM_DIGIT)
        digits |= digit_bit(digit);
    return digits;
}

Houses part_houses(const Witness *witness, const Part *part)
{
    Houses houses = 0;
    FOR_EACH_ITEM (house, witness, part, ITEM_HOUSE)
        houses |= house_bit(house);
    return houses;
}

Candidates part_candidates(const Witness *witness, const Part *part)
{
    Candidates candidates = {0};
    FOR_EACH_ITEM (candidate, witness, part, ITEM_CANDIDATE)
        candidates_add(&candidates, candidate);
    return candidates;
}
