#include "draw/board.h"

#include <stdio.h>

#include "draw/clue_art.h"
#include "rules/marks.h"

enum {
    MARKS_SPAN = 117,
    CROWDED_MARKS_SPAN = 90,
    CAGED_LOWERING = 10,
    HALO_WIDTH = 14
};

static bool stands_outside(const Clue *clue)
{
    ClueForm form = rule_info(clue->rule)->form;
    return form == FORM_OUTSIDE || form == FORM_DIAGONAL;
}

static Point place_before(const Board *board, const Clue *clue)
{
    return shifted(board_centre(board, clue->cells[0]), -SQUARE * clue->column_step,
                   -SQUARE * clue->row_step);
}

/* Clues that share a place queue outwards. */
Point board_outside(const Board *board, const Clue *clue)
{
    Point place = place_before(board, clue);
    int depth = (SQUARE + OUTSIDE_DEPTH) / 2;
    for (const Clue *other = board->rules->clues; other < clue; other++)
        if (stands_outside(other) && !squared_distance(place, place_before(board, other)) &&
            depth < 3 * OUTSIDE_DEPTH)
            depth += OUTSIDE_DEPTH - 16;
    return shifted(board_centre(board, clue->cells[0]), -depth * clue->column_step,
                   -depth * clue->row_step);
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* The picture is square, so the shorter way has its spare room shared out. */
static void place_grid(Board *board)
{
    const Rules *rules = board->rules;
    int side = rules->size * SQUARE, reach = OUTSIDE_DEPTH / 2;
    Point before = {0, 0}, after = {side, side};
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++) {
        if (!stands_outside(clue))
            continue;
        Point at = board_outside(board, clue);
        before = (Point){larger(before.x, reach - at.x), larger(before.y, reach - at.y)};
        after = (Point){larger(after.x, at.x + reach), larger(after.y, at.y + reach)};
    }
    int badge_top = after.y + BADGE_GAP;
    int badges = badges_before(rules, rules->clues + rules->clue_count) + (rules->unread != NULL);
    if (badges)
        after = (Point){larger(after.x, badges * (BADGE_SIDE + BADGE_GAP)), badge_top + BADGE_SIDE};

    int margin = board->settings->labels ? LABEL_MARGIN : PLAIN_MARGIN;
    int width = margin + before.x + after.x + PLAIN_MARGIN;
    int height = margin + before.y + after.y + PLAIN_MARGIN;
    board->size = larger(width, height);
    Point corner = {(board->size - width) / 2, (board->size - height) / 2};
    board->origin = shifted(corner, margin + before.x, margin + before.y);
    board->labels = shifted(corner, margin / 2 - 2, margin / 2);
    board->badge_top = board->origin.y + badge_top;
}

Board board_for(const Rules *rules, const Settings *settings)
{
    Board board = {.rules = rules, .settings = settings, .textured = settings->theme->colourless};
    place_grid(&board);
    bool caged = false, crowded = false;
    unsigned textures[STROKE_THICK + 1] = {0};
    for (int i = 0; i < rules->clue_count; i++) {
        Look look = clue_look(rules, &rules->clues[i]);
        ClueForm form = rule_info(rules->clues[i].rule)->form;
        caged |= look.caged;
        crowded |= look.caged || form == FORM_EDGE || form == FORM_CORNER;
        textures[look.stroke] |= 1U << look.texture;
        board.textured |= bits_count(textures[look.stroke]) > 1;
    }
    while (board.mark_columns * board.mark_columns < rules->size)
        board.mark_columns++;
    board.mark_pitch = (crowded ? CROWDED_MARKS_SPAN : MARKS_SPAN) / larger(board.mark_columns, 3);
    board.mark_lowering = caged ? CAGED_LOWERING : 0;
    return board;
}

Point board_mark(const Board *board, int cell, int digit)
{
    int columns = board->mark_columns, rows = (board->rules->size + columns - 1) / columns;
    int across = 2 * ((digit - 1) % columns) + 1 - columns;
    int down = 2 * ((digit - 1) / columns) + 1 - rows;
    return shifted(board_centre(board, cell), across * board->mark_pitch / 2,
                   down * board->mark_pitch / 2 + board->mark_lowering);
}

void paint_digit(Canvas *canvas, const Settings *settings, Point at, int digit, int size, bool bold,
                 uint32_t ink)
{
    char room[DECIMAL_SIZE];
    if (digit <= 9 || settings->letters)
        canvas_text(canvas, at, (char[]){NONET_SYMBOLS[digit], 0}, size, bold, ink);
    else
        canvas_text(canvas, at, decimal((uint64_t)digit, room), size * 7 / 8, bold, ink);
}

/* Whether a border runs before the cell so far along a line between rows, or between columns. */
static bool is_border(const Rules *rules, bool between_rows, int line, int along)
{
    int cell = between_rows ? line * rules->size + along : along * rules->size + line;
    return along < rules->size &&
           rules->region[cell] != rules->region[cell - (between_rows ? rules->size : 1)];
}

static void paint_grid_line(Canvas *canvas, const Board *board, bool between_rows, int line,
                            int from, int to, Paint paint)
{
    Point at = board->origin;
    if (between_rows)
        canvas_line(canvas, shifted(at, from * SQUARE, line * SQUARE),
                    shifted(at, to * SQUARE, line * SQUARE), paint);
    else
        canvas_line(canvas, shifted(at, line * SQUARE, from * SQUARE),
                    shifted(at, line * SQUARE, to * SQUARE), paint);
}

static bool regions_are_rows(const Rules *rules)
{
    return usual_box_height(rules->size) == 1 && rules_have_usual_boxes(rules);
}

static void paint_grid(Canvas *canvas, const Board *board)
{
    const Rules *rules = board->rules;
    const Theme *theme = board->settings->theme;
    Paint thin = {0, theme->thin_line, THIN_LINE, 0};
    Paint thick = {0, theme->ink, THICK_LINE + 2 * !rules_have_usual_boxes(rules), 0};
    canvas->role = "grid";
    for (int way = 0; way < 2; way++)
        for (int line = 1; line < rules->size; line++)
            paint_grid_line(canvas, board, way, line, 0, rules->size, thin);
    for (int way = 0; way < 2 && !regions_are_rows(rules); way++) {
        for (int line = 1; line < rules->size; line++) {
            for (int from = 0, to = 0; from < rules->size; from = ++to) {
                while (to < rules->size && is_border(rules, way, line, to))
                    to++;
                if (to > from)
                    paint_grid_line(canvas, board, way, line, from, to, thick);
            }
        }
    }
    int side = rules->size * SQUARE;
    canvas_box(canvas, board->origin, shifted(board->origin, side, side), 0, thick);
}

void paint_labels(Canvas *canvas, const Board *board, const char *axes)
{
    int size = board->rules->size;
    canvas->role = "label";
    for (int i = 0; i < size && board->settings->labels; i++) {
        Point centre = board_centre(board, i * size + i);
        Point places[] = {{board->labels.x, centre.y}, {centre.x, board->labels.y}};
        for (int way = 0; way < 2; way++) {
            char label[16];
            snprintf(label, sizeof label, "%c%d", axes[way], i + 1);
            canvas_text(canvas, places[way], label, LABEL_SIZE, false,
                        board->settings->theme->faint);
        }
    }
}

/* Turns the shapes from `first` on into a glow, for the same to be painted over. */
static void make_halo(Canvas *canvas, int first, uint32_t ink)
{
    for (int i = first; i < canvas->count; i++) {
        nonet_shape *shape = &canvas->shapes[i];
        bool is_text = shape->kind == NONET_SHAPE_TEXT;
        if (is_text) {
            shape->kind = NONET_SHAPE_CIRCLE;
            shape->y[0] -= shape->size / 3;
            shape->size /= 2;
            shape->text[0] = '\0';
        }
        shape->role = "cited";
        shape->fill = is_text ? ink : 0;
        shape->stroke = ink;
        shape->stroke_width += HALO_WIDTH;
        shape->dash = 0;
    }
}

static void paint_clues(Canvas *canvas, const Board *board, void (*pass)(const ClueArt *))
{
    const Rules *rules = board->rules;
    for (int i = 0; i < rules->clue_count; i++) {
        const Clue *clue = &rules->clues[i];
        const RuleInfo *info = rule_info(clue->rule);
        canvas->role = info->key;
        canvas->clue = i;
        ClueArt art = {canvas, board,      board->settings->theme,
                       clue,   info->form, clue_look(rules, clue)};
        if (board->cited && board->cited[i]) {
            int first = canvas->count;
            pass(&art);
            make_halo(canvas, first, art.theme->highlight);
        }
        pass(&art);
    }
    canvas->clue = NO_CLUE;
}

void paint_board(Canvas *canvas, const Board *board)
{
    const Rules *rules = board->rules;
    canvas->layer = LAYER_UNDER;
    paint_clues(canvas, board, paint_shade);
    paint_clues(canvas, board, paint_thick_line);
    paint_clues(canvas, board, paint_broad_line);
    paint_clues(canvas, board, paint_cell_sign);
    paint_clues(canvas, board, paint_thin_line);
    paint_clues(canvas, board, paint_cage);
    canvas->layer = LAYER_OVER;
    paint_grid(canvas, board);
    paint_clues(canvas, board, paint_value_sign);
    paint_clues(canvas, board, paint_badge);
    if (rules->unread)
        paint_badge_frame(canvas, board, badges_before(rules, rules->clues + rules->clue_count),
                          "?");
    canvas->layer = LAYER_ALL;
}

void paint_variant(Canvas *canvas, const Settings *settings, const Variant *variant)
{
    const Theme *theme = settings->theme;
    Board board = board_for(variant->rules, settings);
    canvas_start(canvas, board.size, board.origin, settings->layer, theme->paper);
    paint_board(canvas, &board);
    paint_labels(canvas, &board, "rc");
    for (int cell = 0; cell < variant->rules->cell_count; cell++) {
        int placed = variant->digits[cell], only = settings->digit + 1;
        bool given = variant->givens[cell];
        uint32_t ink = only && placed != only ? ink_on_paper(theme->ink, theme->paper, 48)
                       : given                ? theme->ink
                                              : theme->entry;
        canvas->role = given ? "given" : placed ? "entry" : "candidate";
        Point centre = board_centre(&board, cell);
        if (placed)
            paint_digit(canvas, settings, shifted(centre, 0, board.mark_lowering / 2), placed,
                        FILLED_SIZE - board.mark_lowering / 2, given, ink);
        DigitSet marks = settings->marks ? variant_candidates(variant, cell) : 0;
        if (only && marks & digit_set_of(only))
            paint_digit(canvas, settings, centre, only, LONE_SIZE, false, theme->ink);
        for (int digit = 1; !only && digit <= variant->rules->size; digit++)
            if (marks & digit_set_of(digit))
                paint_digit(canvas, settings, board_mark(&board, cell, digit), digit,
                            board.mark_pitch * 3 / 4, false, theme->faint);
    }
}
