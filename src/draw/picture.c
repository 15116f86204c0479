/* The grid, its digits and the marks on them. */
#include "draw/layout.h"

enum {
    CANDIDATE_SIZE = 29
};

#if !GENERAL_BUILD
static bool axis_has_bands(View view, int axis)
{
    return view == VIEW_RC || view_axes[view][axis] == 'r' || view_axes[view][axis] == 'c';
}

static void paint_lines(Canvas *canvas, const PictureLayout *layout)
{
    const Theme *theme = layout->settings.theme;
    Point near = layout->board.origin;
    Point far = {near.x + 9 * SQUARE, near.y + 9 * SQUARE};
    canvas->role = "grid";
    canvas->layer = LAYER_OVER;
    for (int thick = 0; thick < 2; thick++) {
        Paint paint = {0, thick ? theme->ink : theme->thin_line, thick ? THICK_LINE : THIN_LINE, 0};
        for (int i = 1; i < 9; i++) {
            if (thick == (i % 3 == 0 && axis_has_bands(layout->settings.view, 0)))
                canvas_line(canvas, (Point){near.x, near.y + i * SQUARE},
                            (Point){far.x, near.y + i * SQUARE}, paint);
            if (thick == (i % 3 == 0 && axis_has_bands(layout->settings.view, 1)))
                canvas_line(canvas, (Point){near.x + i * SQUARE, near.y},
                            (Point){near.x + i * SQUARE, far.y}, paint);
        }
    }
    canvas_box(canvas, near, far, 0, (Paint){0, theme->ink, THICK_LINE, 0});
    canvas->layer = LAYER_ALL;
}

#endif

/* A placed digit fills its square, except in the one view where a square can hold several. */
static void paint_placed(Canvas *canvas, const PictureLayout *layout, const Position *pos)
{
    const Settings *settings = &layout->settings;
    FOR_EACH_CANDIDATE (placed, &pos->placed) {
        bool given = cells_has(pos->givens, candidate_cell(placed));
        canvas->role = given ? "given" : "entry";
        uint32_t ink = given ? settings->theme->ink : settings->theme->entry;
        if (settings->digit != NO_DIGIT && settings->digit != candidate_digit(placed))
            ink = ink_on_paper(settings->theme->ink, settings->theme->paper, 48);
        int symbol = layout_symbol(layout, placed) + 1;
        if (settings->view == VIEW_DP)
            paint_digit(canvas, settings, layout_point(layout, placed), symbol, CANDIDATE_SIZE + 6,
                        true, ink);
        else
            paint_digit(canvas, settings, layout_centre(layout, layout_square(layout, placed)),
                        symbol, FILLED_SIZE, given, ink);
    }
}

/* Returns the ink for the symbol that goes on top. */
static uint32_t paint_mark(Canvas *canvas, const Theme *theme, Point at, int radius, Mark mark,
                           int color)
{
    uint32_t hue = theme->hues[mark == MARK_GUARDIAN ? 2 : color % HUE_COUNT];
    uint32_t pale = ink_on_paper(hue, theme->paper, 72);
    Paint paint = {mark == MARK_OFF || mark == MARK_BONUS ? theme->paper : pale, hue, 3,
                   mark == MARK_BONUS ? 6 : 0};
    bool solid =
        mark == MARK_ON || mark == MARK_ASSUMED || (mark == MARK_COLOR && color % HUE_COUNT == 0);
    if (solid)
        paint.fill = hue;

    if (mark == MARK_GUARDIAN)
        canvas_diamond(canvas, at, radius + 5, paint);
    else if (mark == MARK_ASSUMED || color % 2)
        canvas_square(canvas, at, radius - 2, 3, paint);
    else
        canvas_circle(canvas, at, radius - 1, paint);
    return solid ? theme->paper : theme->ink;
}

static const char *const mark_roles[] = {[MARK_NONE] = "candidate",    [MARK_MEMBER] = "member",
                                         [MARK_OFF] = "off",           [MARK_ON] = "on",
                                         [MARK_BONUS] = "bonus",       [MARK_COLOR] = "color",
                                         [MARK_GUARDIAN] = "guardian", [MARK_ASSUMED] = "assumed"};

static void paint_candidate(Canvas *canvas, const PictureLayout *layout, const Scene *scene,
                            Candidate candidate)
{
    const Theme *theme = layout->settings.theme;
    bool finished = layout->settings.arrows >= scene->arrow_count;
    bool placed = finished && candidates_has(&scene->place, candidate);
    bool eliminated = finished && candidates_has(&scene->eliminate, candidate);
    Mark mark = scene->arrows_before[candidate] <= layout->settings.arrows ? scene->marks[candidate]
                                                                           : MARK_NONE;
    Point at = layout_point(layout, candidate);
    int radius = layout_mark_radius(layout);

    /* Without colour, rings round small candidates run together into a blot. */
    bool is_cramped =
        GENERAL_BUILD && theme->colourless && !layout->lone && layout->board.mark_pitch < SLOT;
    uint32_t ink =
        layout->lone || layout->settings.style == STYLE_DIAGRAM ? theme->ink : theme->faint;
    canvas->role = placed ? "placed" : eliminated ? "eliminated" : mark_roles[mark];
    if (placed) {
        canvas_circle(canvas, at, radius + 5, (Paint){theme->paper, theme->placed, 3, 0});
        canvas_circle(canvas, at, radius, (Paint){.fill = theme->placed});
        ink = theme->paper;
    } else if (is_cramped && (eliminated || mark == MARK_MEMBER)) {
        int reach = radius * 7 / 10; /* the stroke falls, so as not to hide in a 7 */
        if (eliminated)
            canvas_line(canvas, (Point){at.x - reach, at.y - reach},
                        (Point){at.x + reach, at.y + reach}, (Paint){0, theme->eliminated, 2, 0});
        ink = eliminated ? theme->faint : theme->ink;
    } else if (eliminated) {
        int reach = radius * 9 / 10;
        canvas_circle(
            canvas, at, radius,
            (Paint){ink_on_paper(theme->eliminated, theme->paper, 40), theme->eliminated, 3, 0});
        canvas_line(canvas, (Point){at.x - reach, at.y + reach},
                    (Point){at.x + reach, at.y - reach}, (Paint){0, theme->eliminated, 3, 0});
        ink = theme->ink;
    } else if (mark != MARK_NONE) {
        ink = paint_mark(canvas, theme, at, radius, mark, scene->colors[candidate]);
    }
    int symbol = layout_symbol(layout, candidate);
    int size = layout->lone ? LONE_SIZE : CANDIDATE_SIZE * layout->board.mark_pitch / SLOT;
    bool bold = placed || (eliminated ? !is_cramped : mark != MARK_NONE);
    if (layout->letters[symbol])
        canvas_text(canvas, at, (char[]){layout->letters[symbol], 0}, size, bold, ink);
    else
        paint_digit(canvas, &layout->settings, at, symbol + 1, size, bold, ink);
}

void paint_picture(Canvas *canvas, const Settings *settings, const Position *pos,
                   const Scene *scene)
{
    PictureLayout layout = layout_for(settings, pos, scene);
    canvas_start(canvas, layout.board.size, layout.board.origin, settings->layer,
                 settings->theme->paper);
#if GENERAL_BUILD
    paint_board(canvas, &layout.board);
#else
    paint_lines(canvas, &layout);
#endif
    paint_labels(canvas, &layout.board, view_axes[settings->view]);
    paint_tints(canvas, &layout, scene);
    paint_bands(canvas, &layout, scene);
    if (settings->style != STYLE_DIAGRAM) {
        paint_blockers(canvas, &layout, scene);
        paint_placed(canvas, &layout, pos);
    }
    paint_arrows(canvas, &layout, scene);
    FOR_EACH_CANDIDATE (candidate, &layout.shown)
        paint_candidate(canvas, &layout, scene, candidate);
}
