#include "lessons/sketch.h"

#include "draw/clue_art.h"

enum {
    HOUSE_OPACITY = 0x26,
    SET_OPACITY = 0x30,
    OUTLINE = 4,
    PENCIL_PITCH = 34,
    CROWDED_PITCH = 28, /* at which three rows clear a cage's sum */
    PENCILS_ACROSS = 3
};

Cells sketch_houses(const Rules *rules, Slice names)
{
    Cells cells = NO_CELLS;
    while (names.length) {
        Slice name = slice_token(&names, " ");
        if (!slice_skip(&name, "b")) {
            cells |= figure_cells(name);
            continue;
        }
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            if (rules->region[cell] == slice_number(name) - 1)
                cells |= cell_bit(cell);
    }
    return cells;
}

static void add_set(Sketch *sketch, Slice name)
{
    if (sketch->set_count < MOST_SKETCHED_SETS)
        sketch->sets[sketch->set_count++] = figure_cells(name);
}

Sketch sketch_of(const Frame *frame, const Rules *rules)
{
    Sketch sketch = {0};
    Clause clauses[MAX_CLAUSES];
    int count = frame_clauses(frame, clauses);
    for (int i = 0; i < count; i++) {
        Slice verb = clauses[i].verb, object = clauses[i].object;
        if (slice_is(verb, "house")) {
            sketch.houses |= sketch_houses(rules, object);
        } else if (slice_is_any(verb, "set sum same")) {
            add_set(&sketch, slice_token(&object, " "));
            if (slice_is(verb, "same"))
                add_set(&sketch, object);
        } else if (slice_is_any(verb, "pencil keep")) {
            Candidates named = figure_candidates(object);
            candidates_add_all(slice_is(verb, "keep") ? &sketch.keep : &sketch.pencil, &named);
        } else if (slice_is(verb, "result")) {
            frame_step(frame, &sketch.result);
        }
    }
    return sketch;
}

/* Two tints would mix to mud, so the `covered` cells are left for a later one. */
static void paint_cells(Canvas *canvas, const Board *board, Cells cells, Cells covered, int inset,
                        Paint paint)
{
    uint16_t list[CELL_COUNT];
    int count = 0;
    FOR_EACH_CELL (cell, cells) {
        list[count++] = (uint16_t)cell;
        if (!cells_has(covered, cell))
            canvas_square(canvas, board_centre(board, cell), SQUARE / 2, 0,
                          (Paint){.fill = paint.fill});
    }
    paint.fill = 0;
    if (count)
        paint_outline(canvas, board, list, count, inset, (Point){0, 0}, paint);
}

static void paint_pencil_mark(Canvas *canvas, const Settings *settings, const Sketch *sketch,
                              Candidate candidate, Point at, int pitch)
{
    const Theme *theme = settings->theme;
    int radius = pitch / 2, reach = radius * 4 / 5;
    canvas->role = "candidate";
    if (candidates_has(&sketch->result.eliminate, candidate)) {
        Paint paint = {ink_on_paper(theme->eliminated, theme->paper, 40), theme->eliminated, 3, 0};
        canvas->role = "eliminated";
        canvas_circle(canvas, at, radius, paint);
        paint.fill = 0;
        canvas_line(canvas, shifted(at, -reach, reach), shifted(at, reach, -reach), paint);
    } else if (candidates_has(&sketch->keep, candidate)) {
        canvas->role = "guardian";
        canvas_diamond(
            canvas, at, radius + 6,
            (Paint){ink_on_paper(theme->hues[2], theme->paper, 72), theme->hues[2], 3, 0});
    }
    paint_digit(canvas, settings, at, candidate_digit(candidate) + 1, pitch - 2, true, theme->ink);
}

/* They stand side by side in the middle, in as few rows as will hold them. */
static void paint_pencil_marks(Canvas *canvas, const Board *board, const Sketch *sketch, Cell cell)
{
    Digits digits = candidates_digits(&sketch->pencil, cell_bit(cell)) |
                    candidates_digits(&sketch->keep, cell_bit(cell)) |
                    candidates_digits(&sketch->result.eliminate, cell_bit(cell));
    int count = bits_count(digits), rows = (count + PENCILS_ACROSS - 1) / PENCILS_ACROSS, index = 0;
    int pitch = rows < 3 ? PENCIL_PITCH : CROWDED_PITCH;
    FOR_EACH_DIGIT (digit, digits) {
        int row = index / PENCILS_ACROSS, column = index++ % PENCILS_ACROSS;
        int across = row < rows - 1 ? PENCILS_ACROSS : count - row * PENCILS_ACROSS;
        Point at = shifted(board_centre(board, cell), (2 * column + 1 - across) * pitch / 2,
                           (2 * row + 1 - rows) * pitch / 2 + board->mark_lowering * 3 / 2);
        paint_pencil_mark(canvas, board->settings, sketch, candidate_at(cell, digit), at, pitch);
    }
}

static void paint_placement(Canvas *canvas, const Board *board, Candidate placed)
{
    const Theme *theme = board->settings->theme;
    Point at = shifted(board_centre(board, candidate_cell(placed)), 0, board->mark_lowering / 2);
    canvas->role = "placed";
    canvas_circle(canvas, at, LONE_SIZE * 3 / 4, (Paint){theme->placed, theme->placed, 3, 0});
    paint_digit(canvas, board->settings, at, candidate_digit(placed) + 1, LONE_SIZE, true,
                theme->paper);
}

void paint_sketch(Canvas *canvas, Settings settings, const Variant *variant, const Sketch *sketch)
{
    static const int dashes[MOST_SKETCHED_SETS] = {0, 14, 6};
    const uint32_t *hues = settings.theme->hues;
    settings.marks = false;
    settings.digit = NO_DIGIT;
    Board board = board_for(variant->rules, &settings);
    paint_variant(canvas, &settings, variant);

    Cells later[MOST_SKETCHED_SETS + 1] = {0};
    for (int i = sketch->set_count - 1; i >= 0; i--)
        later[i] = later[i + 1] | sketch->sets[i];
    canvas->role = "truth";
    paint_cells(canvas, &board, sketch->houses, later[0], 0,
                (Paint){ink_thinned(hues[0], HOUSE_OPACITY), hues[0], 2 * OUTLINE, 0});
    canvas->role = "set";
    for (int i = 0; i < sketch->set_count; i++)
        paint_cells(
            canvas, &board, sketch->sets[i], later[i + 1], 2 * OUTLINE - 2,
            (Paint){ink_thinned(hues[i + 1], SET_OPACITY), hues[i + 1], OUTLINE, dashes[i]});
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!candidates_digits(&sketch->result.place, cell_bit(cell)))
            paint_pencil_marks(canvas, &board, sketch, cell);
    FOR_EACH_CANDIDATE (placed, &sketch->result.place)
        paint_placement(canvas, &board, placed);
}
