#include "techniques/shared/templates.h"

#include <stddef.h>

/* `unseen` holds the candidates that see none of the layout so far. With no room for the layouts
 * yet, it only counts them. */
static void list_layouts(Layouts *listing, Cells layout, Cells unseen, unsigned rows_left)
{
    if (!rows_left) {
        if (listing->each)
            listing->each[listing->count] = layout;
        listing->in_none &= ~layout;
        listing->count++;
        return;
    }
    House row = bits_pop(&rows_left);
    FOR_EACH_CELL (cell, unseen & house_cells(row))
        list_layouts(listing, layout | cell_bit(cell), unseen & ~peers_of(cell), rows_left);
}

static bool find_layouts(Layouts *layouts, const Position *pos, Digit digit, Workspace *work)
{
    Cells placed = pos->placed.with[digit];
    Cells candidates = cells_with(pos, digit);
    Houses open_rows = ALL_ROWS & ~houses_meeting(placed);
    Layouts counted = {0};
    list_layouts(&counted, placed, candidates, open_rows);
    Cells *room = work_alloc_shared(work, (size_t)(counted.count + 1) * sizeof *room);
    *layouts = (Layouts){room, 0, candidates};
    list_layouts(layouts, placed, candidates, open_rows);
    return room;
}

static const void *build_templates(const Position *pos, Workspace *work, int kind)
{
    Templates *templates = work_alloc_shared(work, sizeof *templates);
    for (Digit digit = 0; templates && digit < DIGIT_COUNT; digit++)
        if (!find_layouts(&templates->of[digit], pos, digit, work))
            return NULL;
    return templates;
}

const Templates *templates_at(const Position *pos, Workspace *work)
{
    return work_shared(work, pos, build_templates, 0);
}
