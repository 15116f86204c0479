/* Clues that cover cells: shades and cages. */
#include <string.h>

#include "draw/clue_art.h"

enum {
    SHADE_OPACITY = 0x40,
    CAGE_INSET = 11,
    NESTED_INSET = 7,
    MOST_NESTING = 3,
    SUM_SIZE = 33,
    FIGURE_WIDTH = 21,
    CORNER_LABEL_SIZE = 23
};

static int first_cell(const uint16_t *cells, int count)
{
    int first = cells[0];
    for (int i = 1; i < count; i++)
        first = cells[i] < first ? cells[i] : first;
    return first;
}

static bool has_step(const Rules *rules, const bool *inside, int cell, Point step)
{
    cell = rules_step(rules, cell, step.y, step.x);
    return cell >= 0 && inside[cell];
}

/* Whether the edge on the side `out` of a cell runs on past its neighbour at `along`. */
static bool edge_goes_on(const Rules *rules, const bool *inside, int cell, Point out, Point along)
{
    return has_step(rules, inside, cell, along) &&
           !has_step(rules, inside, cell, shifted(along, out.x, out.y));
}

/* An edge stops short at an outer corner, and overshoots at an inner one. */
static Point edge_end(const Board *board, const bool *inside, int cell, Point out, Point along,
                      int inset)
{
    int reach = SQUARE / 2 - inset;
    int length = has_step(board->rules, inside, cell, along) ? SQUARE / 2 + inset : reach;
    return shifted(board_centre(board, cell), out.x * reach + along.x * length,
                   out.y * reach + along.y * length);
}

void paint_outline(Canvas *canvas, const Board *board, const uint16_t *cells, int count, int inset,
                   Point gap, Paint paint)
{
    static const Point sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const Rules *rules = board->rules;
    bool inside[MAX_GRID_CELLS] = {0};
    for (int i = 0; i < count; i++)
        inside[cells[i]] = true;
    int first = first_cell(cells, count);
    for (int i = 0; i < 4 * count; i++) {
        Point out = sides[i % 4], on = {!out.x, !out.y}, back = {-on.x, -on.y};
        int start = cells[i / 4], end = start;
        if (has_step(rules, inside, start, out) || edge_goes_on(rules, inside, start, out, back))
            continue;
        while (edge_goes_on(rules, inside, end, out, on))
            end = rules_step(rules, end, on.y, on.x);
        Point from = edge_end(board, inside, start, out, back, inset);
        if (start == first && out.x + out.y < 0)
            from = shifted(from, on.x * gap.x, on.y * gap.y);
        canvas_line(canvas, from, edge_end(board, inside, end, out, on, inset), paint);
    }
}

static bool clues_overlap(const Clue *a, const Clue *b)
{
    for (int i = 0; i < a->cell_count; i++)
        if (clue_has_cell(b, a->cells[i]))
            return true;
    return false;
}

/* A cage lies inside the earlier ones that it overlaps, and its sum follows any in the same cell.
 */
void paint_cage(const ClueArt *art)
{
    if (!art->look.caged)
        return;
    const Clue *clue = art->clue;
    int first = first_cell(clue->cells, clue->cell_count), nesting = 0, sums_before = 0;
    for (const Clue *other = art->board->rules->clues; other < clue && nesting < MOST_NESTING;
         other++) {
        if (other->rule == clue->rule && clues_overlap(clue, other)) {
            nesting++;
            sums_before += other->value > 0 && first_cell(other->cells, other->cell_count) == first;
        }
    }
    ClueLabel sum = clue->value > 0 ? clue_label(clue, &art->look) : (ClueLabel){""};
    int width = FIGURE_WIDTH * (int)strlen(sum.chars), inset = CAGE_INSET + nesting * NESTED_INSET;
    int lead = sums_before * (2 * FIGURE_WIDTH + 8);
    Point gap = width ? (Point){lead + width + 4, SUM_SIZE - 1} : (Point){0, 0};
    paint_outline(art->canvas, art->board, clue->cells, clue->cell_count, inset, gap,
                  (Paint){0, art->theme->ink, 2, 8});
    Point corner = shifted(board_centre(art->board, first), inset - SQUARE / 2, inset - SQUARE / 2);
    if (width)
        canvas_text(art->canvas, shifted(corner, lead + width / 2 - 1, SUM_SIZE / 3), sum.chars,
                    SUM_SIZE, false, art->theme->ink);
}

/* Whether the shade alone would not show which cells belong together: the clue is in pieces, or
 * runs into another of its rule. */
static bool is_unclear(const Rules *rules, const Clue *clue)
{
    bool is_alone = true, touches = false;
    int corners = 0;
    for (const Clue *other = rules->clues; other < rules->clues + rules->clue_count; other++) {
        if (other == clue || other->rule != clue->rule)
            continue;
        is_alone = false;
        for (int i = 0; i < 9 * clue->cell_count && !touches; i++)
            touches = clue_has_cell(
                other, rules_step(rules, clue->cells[i / 9], i % 9 / 3 - 1, i % 3 - 1));
    }
    for (int i = 0; i < clue->cell_count; i++)
        corners += !clue_has_cell(clue, rules_step(rules, clue->cells[i], -1, 0)) &&
                   !clue_has_cell(clue, rules_step(rules, clue->cells[i], 0, -1));
    return !is_alone && (touches || corners > 1);
}

/* Each clue of a rule has a letter of its own. Those of clues that share a cell stand in a row. */
static void paint_letter(const ClueArt *art, int cell)
{
    int number = 0, sharing = 0;
    for (const Clue *other = art->board->rules->clues; other < art->clue; other++) {
        number += other->rule == art->clue->rule;
        sharing += rule_info(other->rule)->look.shaded && clue_has_cell(other, cell);
    }
    char letter[] = {(char)((art->form == FORM_TWINS ? 'a' : 'A') + number % 26), 0};
    Point at = shifted(board_centre(art->board, cell), SQUARE / 2 - 19 - sharing % 6 * 18,
                       SQUARE / 2 - 20);
    canvas_text(art->canvas, at, art->look.label ? art->look.label : letter, CORNER_LABEL_SIZE,
                true, art->theme->faint);
}

void paint_shade(const ClueArt *art)
{
    if (!art->look.shaded)
        return;
    const Clue *clue = art->clue;
    bool needs_outline =
        art->form == FORM_TWINS || (art->form == FORM_AREA && is_unclear(art->board->rules, clue));
    for (int i = 0; i < clue->cell_count; i++) {
        canvas_square(art->canvas, board_centre(art->board, clue->cells[i]), SQUARE / 2, 0,
                      (Paint){.fill = ink_thinned(art_ink(art, 256), SHADE_OPACITY)});
        if (needs_outline || art->look.label)
            paint_letter(art, clue->cells[i]);
    }
    int part = art->form == FORM_TWINS ? clue->head_count : clue->cell_count;
    for (int i = 0; needs_outline && i < clue->cell_count; i += part)
        paint_outline(art->canvas, art->board, clue->cells + i, part, 5, (Point){0, 0},
                      (Paint){0, art_ink(art, 200), 3, 0});
}
