/* Why a single is forced, as a person scans for it: a ring round each placed digit that blocks, and
 * a line from it through the cells that it rules out. */
#include <stdlib.h>

#include "draw/layout.h"

enum {
    RING_RADIUS = 52,
    RING_WIDTH = 5,
    HATCH_WIDTH = 12,
    HATCH_SHARE = 0x60,
    CROSS_REACH = 20,
    CROSS_WIDTH = 6
};

static int steps_between(Cell a, Cell b)
{
    return abs(cell_row(a) - cell_row(b)) + abs(cell_column(a) - cell_column(b));
}

/* A line along a row or column runs to the farthest of its cells. Any other cell that it
 * sees gets a line of its own. */
static void paint_hatches(Canvas *canvas, const PictureLayout *layout, Cell blocker, Cells cells,
                          Paint paint)
{
    Point from = layout_centre(layout, blocker);
    FOR_EACH_CELL (cell, cells) {
        Houses line = houses_of(layout->pos, blocker) & houses_of(layout->pos, cell) & ALL_LINES;
        bool is_passed = false;
        FOR_EACH_CELL (other, cells & houses_cells(layout->pos, line) & ~cell_bit(cell))
            is_passed |= steps_between(blocker, cell) + steps_between(cell, other) ==
                         steps_between(blocker, other);
        if (!is_passed)
            canvas_line(canvas, from, layout_centre(layout, cell), paint);
    }
}

static void paint_cross(Canvas *canvas, Point at, Paint paint)
{
    for (int slope = -1; slope <= 1; slope += 2)
        canvas_line(canvas, (Point){at.x - CROSS_REACH, at.y - slope * CROSS_REACH},
                    (Point){at.x + CROSS_REACH, at.y + slope * CROSS_REACH}, paint);
}

void paint_blockers(Canvas *canvas, const PictureLayout *layout, const Scene *scene)
{
    if (layout->settings.view != VIEW_RC)
        return;
    const Theme *theme = layout->settings.theme;
    uint32_t ink = theme->hues[1];
    Cells blockers = candidates_cells(&scene->blockers);
    canvas->role = "hatch";
    Paint hatch = {0, ink_on_paper(ink, theme->paper, HATCH_SHARE), HATCH_WIDTH, 0};
    FOR_EACH_CELL (blocker, blockers)
        paint_hatches(canvas, layout, blocker, scene->blocked & peers_of(layout->pos, blocker),
                      hatch);

    /* A cross among pencil marks would hide one. */
    if (scene->crossed_out && !layout->settings.marks)
        FOR_EACH_CELL (cell, scene->blocked & cells_seeing_any(layout->pos, blockers))
            paint_cross(canvas, layout_centre(layout, cell), (Paint){0, ink, CROSS_WIDTH, 0});

    canvas->role = "blocker";
    FOR_EACH_CELL (blocker, blockers)
        canvas_circle(canvas, layout_centre(layout, blocker), RING_RADIUS,
                      (Paint){ink_on_paper(ink, theme->paper, 40), ink, RING_WIDTH, 0});
}
