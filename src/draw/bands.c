/* What lies under the digits: the cells of each set, and truths and links as bands. */
#include "draw/clue_art.h"
#include "draw/layout.h"

enum {
    TINT_OPACITY = 0x30,
    SHARED_OPACITY = 0x48,
    SET_INSET = 6,
    BAND_OPACITY = 0x26,
    OUTLINE = 3
};

#if GENERAL_BUILD
/* A house of a variant may have any shape. Returns false for a rectangle. */
static bool outline_shape(Canvas *canvas, const PictureLayout *layout, Cells squares, int inset,
                          Paint paint)
{
    uint16_t cells[HOUSE_SIZE];
    int count = 0;
    Digits rows = 0, columns = 0;
    FOR_EACH_CELL (square, squares) {
        cells[count++] = (uint16_t)layout_cell(layout, square);
        rows |= digit_bit(cell_row(square));
        columns |= digit_bit(cell_column(square));
    }
    unsigned down = rows >> bits_first(rows), across = columns >> bits_first(columns);
    if (count == bits_count(rows) * bits_count(columns) && !(down & (down + 1)) &&
        !(across & (across + 1)))
        return false;
    FOR_EACH_CELL (square, squares)
        canvas_square(canvas, layout_centre(layout, square), SQUARE / 2, 0,
                      (Paint){.fill = paint.fill});
    paint.fill = 0;
    paint_outline(canvas, &layout->board, cells, count, inset, (Point){0, 0}, paint);
    return true;
}
#else
#define outline_shape(canvas, layout, squares, inset, paint) false
#endif

static void outline_squares(Canvas *canvas, const PictureLayout *layout, Cells squares, int inset,
                            Paint paint)
{
    if (outline_shape(canvas, layout, squares, inset, paint))
        return;
    int reach = SQUARE / 2 - inset;
    Point from = layout_centre(layout, cells_first(squares));
    Point to = from;
    FOR_EACH_CELL (square, squares)
        to = layout_centre(layout, square);
    canvas_box(canvas, shifted(from, -reach, -reach), shifted(to, reach, reach), 14, paint);
}

static Paint paint_of_set(const PictureLayout *layout, int tint)
{
    static const int dashes[HUE_COUNT] = {0, 14, 6, 24};
    uint32_t ink = layout->settings.theme->hues[tint % HUE_COUNT];
    return (Paint){ink_thinned(ink, TINT_OPACITY), ink, OUTLINE, dashes[tint % HUE_COUNT]};
}

/* Each set has half of the square, and one outline lies inside the other. */
static void paint_shared(Canvas *canvas, const PictureLayout *layout, int square, Paint first,
                         Paint second)
{
    int reach = SQUARE / 2 - SET_INSET;
    Point near = shifted(layout_centre(layout, square), -reach, -reach);
    Point far = shifted(near, 2 * reach, 2 * reach);
    Point points[] = {near, {far.x, near.y}, {near.x, far.y}, far};
    canvas->role = "shared";
    canvas_add(canvas, NONET_SHAPE_POLYGON, points, 3, 0,
               (Paint){.fill = ink_thinned(first.stroke, SHARED_OPACITY)});
    canvas_add(canvas, NONET_SHAPE_POLYGON, points + 1, 3, 0,
               (Paint){.fill = ink_thinned(second.stroke, SHARED_OPACITY)});
    first.fill = second.fill = 0;
    outline_squares(canvas, layout, cell_bit(square), SET_INSET - 2, first);
    outline_squares(canvas, layout, cell_bit(square), SET_INSET + 3, second);
}

void paint_tints(Canvas *canvas, const PictureLayout *layout, const Scene *scene)
{
    View view = layout->settings.view;
    for (Cell cell = 0; cell < CELL_COUNT && (view == VIEW_RC || view == VIEW_BP); cell++) {
        if (scene->tints[cell] == NO_TINT)
            continue;
        Paint paint = paint_of_set(layout, scene->tints[cell]);
        int square = layout_square(layout, candidate_at(cell, 0));
        canvas->role = "set";
        if (scene->second_tints[cell] == NO_TINT)
            outline_squares(canvas, layout, cell_bit(square), SET_INSET, paint);
        else
            paint_shared(canvas, layout, square, paint,
                         paint_of_set(layout, scene->second_tints[cell]));
    }
}

/* Joins the constraint's members in the pattern, as a ribbon that runs through their marks. */
static void paint_ribbon(Canvas *canvas, const PictureLayout *layout, const Scene *scene,
                         Constraint constraint, BandKind kind, uint32_t ink)
{
    Point points[HOUSE_SIZE];
    int count = 0;
    for (int i = 0; i < grid_size(layout->pos); i++) {
        Candidate member = constraint_member(layout->pos, constraint, i);
        bool involved =
            scene->marks[member] != MARK_NONE || candidates_has(&scene->eliminate, member);
        if (candidates_has(&layout->shown, member) && (involved || kind != BAND_LINK))
            points[count++] = layout_point(layout, member);
    }
    if (kind == BAND_LINK)
        canvas_path(canvas, points, count, (Paint){0, ink_thinned(ink, 0xB0), 5, 11});
    else
        canvas_path(canvas, points, count, (Paint){0, ink_thinned(ink, 0x50), 22, 0});
}

static Cells squares_of(const PictureLayout *layout, Constraint constraint)
{
    Cells squares = NO_CELLS;
    for (int i = 0; i < grid_size(layout->pos); i++)
        squares |= cell_bit(layout_square(layout, constraint_member(layout->pos, constraint, i)));
    return squares;
}

/* Whole houses can be shaded while that leaves no doubt which digit each is for. */
static bool shades_houses(const PictureLayout *layout, const Scene *scene)
{
    Digits digits = 0;
    Houses houses = 0;
    for (BandKind kind = 0; kind < BAND_KIND_COUNT; kind++) {
        for (int i = 0; i < scene->bands[kind].count; i++) {
            Constraint band = scene->bands[kind].each[i];
            if (!constraint_is_cell(band)) {
                digits |= constraint_digits(band);
                houses |= house_bit(constraint_house(band));
            }
        }
    }
    return layout->settings.view == VIEW_RC && (bits_count(digits) <= 1 || bits_count(houses) <= 1);
}

void paint_bands(Canvas *canvas, const PictureLayout *layout, const Scene *scene)
{
    static const char *const roles[BAND_KIND_COUNT] = {"link", "truth", "emptied"};
    const Theme *theme = layout->settings.theme;
    const uint32_t inks[BAND_KIND_COUNT] = {theme->hues[1], theme->hues[0], theme->eliminated};
    bool whole_houses = shades_houses(layout, scene);
    bool finished = layout->settings.arrows >= scene->arrow_count;
    for (BandKind kind = 0; kind < (finished ? BAND_KIND_COUNT : BAND_EMPTIED); kind++) {
        Paint paint = {ink_thinned(inks[kind], BAND_OPACITY), inks[kind], OUTLINE,
                       kind == BAND_LINK ? 14 : 0};
        canvas->role = roles[kind];
        Cells last = NO_CELLS;
        for (int i = 0; i < scene->bands[kind].count; i++) {
            Constraint band = scene->bands[kind].each[i];
            Cells squares = squares_of(layout, band);
            if (cells_count(squares) > 1 && !whole_houses)
                paint_ribbon(canvas, layout, scene, band, kind, inks[kind]);
            else if (!cells_equal(squares, last))
                outline_squares(canvas, layout, squares, kind == BAND_LINK ? 9 : 5, paint);
            last = squares;
        }
    }
}
