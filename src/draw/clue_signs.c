/* Clues that stand at one place: in a cell, between cells, outside the grid, or as a badge. */
#include <stdio.h>
#include <string.h>

#include "draw/clue_art.h"

enum {
    THIN_WIDTH = 6,
    DISC_REACH = 50,
    SQUARE_REACH = 46,
    DIAMOND_REACH = 60,
    BARB = 18,
    ARROW_CLEARANCE = 30, /* so that a digit does not hide the head */
    DOT_REACH = 16,
    QUADRUPLE_REACH = 40,
    OUTSIDE_REACH = 39,
    OUTSIDE_SIZE = 54,
    VALUE_OUTLINE = 3
};

uint32_t art_ink(const ClueArt *art, unsigned share)
{
    bool is_grey = !art->look.colour || art->theme->colourless;
    uint32_t grey = ink_on_paper(art->theme->ink, art->theme->paper, 136);
    return ink_on_paper(is_grey ? grey : art->look.colour << 8, art->theme->paper, share);
}

Paint thin_paint(const ClueArt *art)
{
    return (Paint){0, art_ink(art, 200), THIN_WIDTH, 0};
}

ClueLabel clue_label(const Clue *clue, const Look *look)
{
    ClueLabel label = {""};
    if (look->label)
        snprintf(label.chars, sizeof label.chars, "%s", look->label);
    else if (clue->value != NO_VALUE)
        snprintf(label.chars, sizeof label.chars, "%d", clue->value);
    return label;
}

bool clue_has_cell(const Clue *clue, int cell)
{
    for (int i = 0; i < clue->cell_count; i++)
        if (clue->cells[i] == cell)
            return true;
    return false;
}

static void paint_barbs(Canvas *canvas, Point tip, Point from, int length, Paint paint)
{
    Point neck = towards(tip, from, length);
    Point points[] = {aside(neck, from, tip, length), tip, aside(neck, tip, from, length)};
    canvas_path(canvas, points, 3, paint);
}

static void paint_chevrons(const ClueArt *art, int cell, Point at, bool outward)
{
    static const Point sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const Rules *rules = art->board->rules;
    for (const Point *side = sides; side < sides + 4; side++) {
        int neighbour = rules_step(rules, cell, side->y, side->x);
        if (neighbour < 0 || rule_set_has(rules->used_at[neighbour], art->clue->rule))
            continue;
        int tip = SQUARE / 2 - (outward ? 7 : 18), tail = outward ? 0 : SQUARE;
        paint_barbs(art->canvas, shifted(at, side->x * tip, side->y * tip),
                    shifted(at, side->x * tail, side->y * tail), 11,
                    (Paint){0, art->theme->ink, 3, 0});
    }
}

int sign_clearance(Sign sign, Point at, Point next)
{
    if (sign == SIGN_DIAMOND)
        return at.x == next.x || at.y == next.y ? DIAMOND_REACH : DIAMOND_REACH * 71 / 100;
    return sign == SIGN_ARROWHEAD ? ARROW_CLEARANCE : sign == SIGN_NONE ? 0 : RING_REACH;
}

void paint_sign(const ClueArt *art, Sign sign, int cell, Point at, Point from)
{
    Canvas *canvas = art->canvas;
    Paint solid = {.fill = art_ink(art, BAND_SHARE)}, thin = thin_paint(art);
    if (sign == SIGN_DISC)
        canvas_circle(canvas, at, DISC_REACH, solid);
    if (sign == SIGN_SQUARE)
        canvas_square(canvas, at, SQUARE_REACH, 0, solid);
    if (sign == SIGN_RING || sign == SIGN_BARBED_RING)
        canvas_circle(canvas, at, RING_REACH, thin);
    if (sign == SIGN_DIAMOND)
        canvas_diamond(canvas, at, DIAMOND_REACH, thin);
    if (sign == SIGN_ARROWHEAD || sign == SIGN_BARBED_RING)
        paint_barbs(canvas, towards(at, from, sign_clearance(sign, at, from)), from, BARB, thin);
    if (sign == SIGN_INWARD || sign == SIGN_OUTWARD)
        paint_chevrons(art, cell, at, sign == SIGN_OUTWARD);
}

static bool lies_on_a_band(const Rules *rules, int cell)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_set_has(rules->used_at[cell], rule) &&
            rule_info(rule)->look.stroke >= STROKE_BROAD)
            return true;
    return false;
}

/* On a band a solid sign would hide the band, or pass for its bulb; so it has an outline, and the
 * band shows through. */
void paint_cell_sign(const ClueArt *art)
{
    if (art->form != FORM_CELL && art->form != FORM_LISTED_CELL)
        return;
    int cell = art->clue->cells[0];
    Point at = board_centre(art->board, cell);
    Paint glass = {ink_thinned(art_ink(art, 256), BAND_SHARE / 2), art_ink(art, 256), VALUE_OUTLINE,
                   0};
    bool on_band = lies_on_a_band(art->board->rules, cell);
    if (on_band && art->look.sign == SIGN_DISC)
        canvas_circle(art->canvas, at, DISC_REACH, glass);
    else if (on_band && art->look.sign == SIGN_SQUARE)
        canvas_square(art->canvas, at, SQUARE_REACH, 0, glass);
    else
        paint_sign(art, art->look.sign, cell, at, at);
}

/* Returns the ink for what is written on it. Dots keep their colours on dark paper. */
static uint32_t paint_backing(const ClueArt *art, Point at, int reach)
{
    const uint32_t black = 0x000000FF, white = 0xFFFFFFFF;
    Sign sign = art->look.sign;
    Paint paint = {sign == SIGN_WHITE_DOT   ? white
                   : sign == SIGN_BLACK_DOT ? black
                                            : art->theme->paper,
                   art->theme->ink, VALUE_OUTLINE, 0};
    if (sign == SIGN_FRAME)
        canvas_square(art->canvas, at, reach - 3, 0, paint);
    else if (sign == SIGN_WHITE_DOT || sign == SIGN_BLACK_DOT || sign == SIGN_CIRCLE)
        canvas_circle(art->canvas, at, reach, paint);
    return sign == SIGN_WHITE_DOT ? black : sign == SIGN_BLACK_DOT ? white : art->theme->ink;
}

/* Clues on one edge stand side by side along it. */
static void paint_edge(const ClueArt *art)
{
    const Rules *rules = art->board->rules;
    const Clue *clue = art->clue;
    int before = 0, after = 0;
    for (const Clue *other = rules->clues; other < rules->clues + rules->clue_count; other++) {
        if (rule_info(other->rule)->form == FORM_EDGE && clue_has_cell(other, clue->cells[0]) &&
            clue_has_cell(other, clue->cells[1])) {
            before += other < clue;
            after += other > clue;
        }
    }
    bool is_backward = clue->cells[0] > clue->cells[1];
    Point a = board_centre(art->board, clue->cells[is_backward]);
    Point b = board_centre(art->board, clue->cells[!is_backward]);
    Point at = aside(midway(a, b), a, b, (before - after) % 3 * (DOT_REACH + 4));
    ClueLabel label = clue_label(clue, &art->look);
    bool is_bare = art->look.sign == SIGN_NONE;
    if (is_bare)
        canvas_circle(art->canvas, at, DOT_REACH + 4, (Paint){.fill = art->theme->paper});
    uint32_t ink = paint_backing(art, at, *label.chars ? DOT_REACH + 3 : DOT_REACH);
    if (*label.chars)
        canvas_text(art->canvas, at, label.chars,
                    is_bare          ? 40
                    : label.chars[1] ? 20
                                     : 27,
                    true, ink);
}

static void paint_corner(const ClueArt *art)
{
    const Clue *clue = art->clue;
    Point at = {0, 0};
    for (int i = 0; i < clue->cell_count; i++) {
        Point centre = board_centre(art->board, clue->cells[i]);
        at = shifted(at, centre.x, centre.y);
    }
    at = (Point){at.x / clue->cell_count, at.y / clue->cell_count};
    uint32_t ink = paint_backing(art, at, QUADRUPLE_REACH);
    int count = 0, size = art->board->rules->size > 9 ? 25 : 29;
    while (count < 4 && clue->digits[count])
        count++;
    for (int i = 0; i < count; i++) {
        int x = i % 2 ? 15 : i + 1 < count ? -15 : 0, y = count <= 2 ? 0 : i < 2 ? -15 : 15;
        paint_digit(art->canvas, art->board->settings, shifted(at, x, y), clue->digits[i], size,
                    false, ink);
    }
}

static void paint_outside(const ClueArt *art)
{
    const Clue *clue = art->clue;
    Point at = board_outside(art->board, clue);
    ClueLabel label = clue_label(clue, &art->look);
    int size = art->look.sign == SIGN_NONE ? OUTSIDE_SIZE : OUTSIDE_SIZE - 10;
    if (strlen(label.chars) > 2)
        size = size * 3 / 4;
    if (art->look.sign == SIGN_ARROWHEAD) {
        Paint paint = {0, art->theme->ink, 4, 0};
        Point tip = shifted(at, 44 * clue->column_step, 44 * clue->row_step);
        canvas_line(art->canvas, shifted(at, 21 * clue->column_step, 21 * clue->row_step), tip,
                    paint);
        paint_barbs(art->canvas, tip, at, 11, paint);
        at = shifted(at, -8 * clue->column_step, -8 * clue->row_step);
    }
    canvas_text(art->canvas, at, label.chars, size, false, paint_backing(art, at, OUTSIDE_REACH));
}

void paint_value_sign(const ClueArt *art)
{
    if (art->form == FORM_EDGE)
        paint_edge(art);
    else if (art->form == FORM_CORNER)
        paint_corner(art);
    else if (art->form == FORM_OUTSIDE || art->form == FORM_DIAGONAL)
        paint_outside(art);
}

bool clue_has_badge(const Clue *clue)
{
    return !clue->cell_count && !rule_info(clue->rule)->look.slope;
}

int badges_before(const Rules *rules, const Clue *clue)
{
    int count = 0;
    for (const Clue *other = rules->clues; other < clue; other++)
        count += clue_has_badge(other);
    return count;
}

Point paint_badge_frame(Canvas *canvas, const Board *board, int place, const char *label)
{
    const Theme *theme = board->settings->theme;
    Point at = {board->origin.x + place * (BADGE_SIDE + BADGE_GAP) + BADGE_SIDE / 2,
                board->badge_top + BADGE_SIDE / 2};
    canvas->role = "badge";
    canvas_square(canvas, at, BADGE_SIDE / 2, 10, (Paint){0, theme->faint, THIN_LINE, 0});
    if (label)
        canvas_text(canvas, at, label, label[1] ? 33 : OUTSIDE_SIZE, false, theme->ink);
    return at;
}

void paint_badge(const ClueArt *art)
{
    if (!clue_has_badge(art->clue))
        return;
    const char *cells = art->look.badge;
    Point middle = paint_badge_frame(art->canvas, art->board,
                                     badges_before(art->board->rules, art->clue), art->look.label);
    if (!cells)
        return;
    int count = (int)strlen(cells), side = 1;
    while (side * side < count)
        side++;
    int half = (BADGE_SIDE - 10) / side / 2, arm = half * 2 / 3;
    for (int i = 0; i < count; i++) {
        Point at =
            shifted(middle, (2 * (i % side) + 1 - side) * half, (2 * (i / side) + 1 - side) * half);
        canvas_square(art->canvas, at, half, 0,
                      (Paint){cells[i] == '#' ? art->theme->ink : 0, art->theme->thin_line, 1, 0});
        for (int slope = -1; slope <= 1 && cells[i] == 'x'; slope += 2)
            canvas_line(art->canvas, shifted(at, -arm, -slope * arm), shifted(at, arm, slope * arm),
                        (Paint){0, art->theme->ink, 3, 0});
    }
}
