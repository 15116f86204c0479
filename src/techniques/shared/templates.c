#include "techniques/shared/templates.h"

#include <stddef.h>

typedef struct {
    Cells *each; /* NULL while they are only counted */
    int count;
} Listing;

/* `unseen` holds the candidates that see none of the layout so far. */
static void list_layouts(Listing *listing, Cells layout, Cells unseen, unsigned rows_left)
{
    if (!rows_left) {
        if (listing->each)
            listing->each[listing->count] = layout;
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
    Listing counted = {0};
    list_layouts(&counted, placed, candidates, open_rows);
    Listing listing = {work_alloc_shared(work, (size_t)(counted.count + 1) * sizeof(Cells)), 0};
    if (!listing.each)
        return false;
    list_layouts(&listing, placed, candidates, open_rows);

    *layouts = (Layouts){listing.each, listing.count, candidates};
    for (int i = 0; i < listing.count; i++)
        layouts->in_none &= ~listing.each[i];
    return true;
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
