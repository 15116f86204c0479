#include "proof/layout.h"

static Fault check_items(const Witness *witness, const Part *part, const PartLayout *row)
{
    int room[ITEM_KIND_COUNT] = {row->candidates, row->cells,       row->houses,
                                 row->digits,     row->constraints, row->numbers};
    bool listed[ITEM_NUMBER][CANDIDATE_COUNT] = {0};
    for (int i = 0; i < part->item_count; i++) {
        Item item = witness->items[part->first_item + i];
        if (room[item.kind]-- == 0)
            return "has a part that lists more than its role allows";
        if (item.kind == ITEM_NUMBER)
            continue;
        if (listed[item.kind][item.value])
            return "has a part that lists something twice";
        listed[item.kind][item.value] = true;
    }
    return NULL;
}

/* The row after this one, or after all the mixed rows that it starts. */
static const PartLayout *past_group(const PartLayout *row)
{
    const PartLayout *end = row + 1;
    while (row->occurs == PART_MIXED && end->occurs == PART_MIXED)
        end++;
    return end;
}

static const PartLayout *row_for(Role role, const PartLayout *row, const PartLayout *end)
{
    while (row < end && row->role != role)
        row++;
    return row < end ? row : NULL;
}

Fault layout_check(const Step *step, const PartLayout *layout)
{
    const Witness *witness = &step->witness;
    int earlier[ROLE_COUNT] = {0};
    int at = 0;
    for (const PartLayout *group = layout; group->occurs; group = past_group(group)) {
        int first = at;
        for (; at < witness->part_count && (at == first || group->occurs >= PART_REPEATED); at++) {
            const Part *part = &witness->parts[at];
            const PartLayout *row = row_for(part->role, group, past_group(group));
            if (!row)
                break;
            int index = row->index == INDEX_COUNTS ? earlier[part->role] : 0;
            if (row->index != INDEX_OWN && part->index != index)
                return "has a part with the wrong index";
            Fault fault = check_items(witness, part, row);
            if (fault)
                return fault;
            earlier[part->role]++;
        }
        if (at == first && group->occurs == PART_ONCE)
            return "lacks a part of its witness, or has one out of place";
    }
    return at == witness->part_count ? NULL : "has a part that does not belong where it stands";
}
