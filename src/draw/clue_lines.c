/* Clues that run through cells: lines of three weights, and their textures. */
#include "draw/clue_art.h"

enum {
    THICK_WIDTH = 38,
    BROAD_WIDTH = 28,
    TEXTURE_WIDTH = 3,
    TEXTURE_PITCH = 22,
    TEXTURE_CLEARANCE = 26, /* round the middle of a cell, where a digit stands */
    VALUE_SIZE = 26
};

typedef struct {
    Point points[MAX_CLUE_CELLS];
    int count;
} Path;

static bool has_link(const Clue *clue, int a, int b)
{
    for (int i = 1; i < clue->cell_count; i++)
        if ((clue->cells[i - 1] == a && clue->cells[i] == b) ||
            (clue->cells[i - 1] == b && clue->cells[i] == a))
            return true;
    return false;
}

/* Whether it would hide part of an earlier line of the same weight and another rule. */
static bool covers_a_line(const ClueArt *art)
{
    const Clue *clue = art->clue;
    for (const Clue *other = art->board->rules->clues; other < clue; other++) {
        if (other->rule == clue->rule || rule_info(other->rule)->look.stroke != art->look.stroke)
            continue;
        for (int i = 1; i < clue->cell_count; i++)
            if (has_link(other, clue->cells[i - 1], clue->cells[i]))
                return true;
    }
    return false;
}

/* An arrow leaves from whichever cell of its bulb is nearest to the shaft. */
static Path path_of(const ClueArt *art)
{
    const Clue *clue = art->clue;
    int heads = art->form == FORM_ARROW ? clue->head_count : 1;
    Path path = {{board_centre(art->board, clue->cells[0])}, 1};
    for (int i = heads; i < clue->cell_count; i++)
        path.points[path.count++] = board_centre(art->board, clue->cells[i]);
    for (int i = 1; i < heads; i++) {
        Point head = board_centre(art->board, clue->cells[i]);
        if (squared_distance(head, path.points[1]) <
            squared_distance(path.points[0], path.points[1]))
            path.points[0] = head;
    }
    if (art->look.stroke == STROKE_BROAD && covers_a_line(art))
        for (int i = 0; i < path.count; i++)
            path.points[i] = shifted(path.points[i], BROAD_WIDTH * 3 / 4, -BROAD_WIDTH * 3 / 4 + 4);
    return path;
}

/* One repeat of a texture, between two points of the line. */
static void paint_motif(Canvas *canvas, Texture texture, Point from, Point to, Paint paint)
{
    int reach = BROAD_WIDTH / 2 - 5, quarter = distance(from, to) / 4;
    Point middle = midway(from, to), early = midway(from, middle), late = midway(middle, to);
    Point left = aside(early, from, to, reach), right = aside(late, to, from, reach);
    switch (texture) {
    case TEXTURE_ZIGZAG:
        canvas_path(canvas, (Point[]){from, left, right, to}, 4, paint);
        break;
    case TEXTURE_WAVE:
        canvas_add(canvas, NONET_SHAPE_CURVE,
                   (Point[]){aside(from, to, from, reach), aside(middle, from, to, 3 * reach),
                             aside(to, to, from, reach)},
                   3, 0, paint);
        break;
    case TEXTURE_DASHES:
        paint.width *= 2;
        canvas_line(canvas, towards(middle, from, quarter), towards(middle, to, quarter), paint);
        break;
    case TEXTURE_BEADS:
        canvas_circle(canvas, middle, reach - 2, paint);
        break;
    case TEXTURE_RUNGS:
        canvas_line(canvas, aside(middle, from, to, reach + 3), aside(middle, to, from, reach + 3),
                    paint);
        break;
    case TEXTURE_CROSSES:
        canvas_line(canvas, left, right, paint);
        canvas_line(canvas, aside(early, to, from, reach), aside(late, from, to, reach), paint);
        break;
    case TEXTURE_TEETH:
        paint.width *= 2;
        canvas_line(canvas, aside(early, from, to, 3), aside(left, from, to, 2), paint);
        canvas_line(canvas, aside(late, to, from, 3), aside(right, to, from, 2), paint);
        break;
    default:
        break;
    }
}

static void paint_texture(const ClueArt *art, Point from, Point to, int from_clearance)
{
    Paint paint = {0, art_ink(art, 256), TEXTURE_WIDTH, 0};
    int length = distance(from, to) - from_clearance - TEXTURE_CLEARANCE;
    int repeats = (length + TEXTURE_PITCH / 2) / TEXTURE_PITCH;
    if (repeats > 2 * SQUARE / TEXTURE_PITCH)
        repeats = 2 * SQUARE / TEXTURE_PITCH;
    for (int i = 0; i < repeats; i++)
        paint_motif(art->canvas, art->look.texture,
                    towards(from, to, from_clearance + length * i / repeats),
                    towards(from, to, from_clearance + length * (i + 1) / repeats), paint);
}

static void paint_band(const ClueArt *art, int width)
{
    Canvas *canvas = art->canvas;
    Path path = path_of(art);
    Texture texture = art->board->textured ? art->look.texture : TEXTURE_PLAIN;
    if (texture == TEXTURE_RAILS) {
        canvas_path(canvas, path.points, path.count, (Paint){0, art_ink(art, 210), width, 0});
        width -= 2 * TEXTURE_WIDTH;
    }
    bool is_pale = texture != TEXTURE_PLAIN && art->theme->colourless;
    canvas_path(canvas, path.points, path.count,
                (Paint){0, art_ink(art, is_pale ? BAND_SHARE / 2 : BAND_SHARE), width, 0});
    paint_sign(art, art->look.sign, art->clue->cells[0], path.points[0], path.points[1]);
    for (int i = 1; i < path.count && texture != TEXTURE_PLAIN; i++)
        paint_texture(art, path.points[i - 1], path.points[i],
                      i == 1 && art->look.sign ? RING_REACH : TEXTURE_CLEARANCE);

    ClueLabel label = clue_label(art->clue, &art->look);
    if (*label.chars) {
        Point at = aside(towards(path.points[0], path.points[1], SQUARE / 2 - VALUE_SIZE / 2),
                         path.points[0], path.points[1], SQUARE / 2 - VALUE_SIZE);
        canvas_text(canvas, at, label.chars, VALUE_SIZE, true, art_ink(art, 256));
    }
}

void paint_thick_line(const ClueArt *art)
{
    if (art->look.stroke == STROKE_THICK)
        paint_band(art, THICK_WIDTH);
}

void paint_broad_line(const ClueArt *art)
{
    if (art->look.stroke == STROKE_BROAD)
        paint_band(art, BROAD_WIDTH);
}

static void paint_diagonal(const ClueArt *art)
{
    int side = art->board->rules->size * SQUARE, start = art->look.slope > 0 ? 0 : side;
    canvas_line(art->canvas, shifted(art->board->origin, 0, start),
                shifted(art->board->origin, side, side - start),
                (Paint){0, art_ink(art, 190), 4, 0});
}

/* A bulb of several cells is a pill if they lie in a row or column, and otherwise has corners. */
static void paint_pill(const ClueArt *art)
{
    const Clue *clue = art->clue;
    Point from = board_centre(art->board, clue->cells[0]);
    Point to = board_centre(art->board, clue->cells[clue->head_count - 1]);
    int span = (clue->head_count - 1) * SQUARE;
    if ((to.x - from.x == span && from.y == to.y) || (to.y - from.y == span && from.x == to.x))
        canvas_box(art->canvas, shifted(from, -RING_REACH, -RING_REACH),
                   shifted(to, RING_REACH, RING_REACH), RING_REACH, thin_paint(art));
    else
        paint_outline(art->canvas, art->board, clue->cells, clue->head_count,
                      SQUARE / 2 - RING_REACH, (Point){0, 0}, thin_paint(art));
}

void paint_thin_line(const ClueArt *art)
{
    if (art->look.stroke != STROKE_THIN)
        return;
    if (art->look.slope) {
        paint_diagonal(art);
        return;
    }
    const Clue *clue = art->clue;
    Path path = path_of(art);
    Point *last = &path.points[path.count - 1];
    Point start = path.points[0], second = path.points[1], end = *last, before_end = last[-1];
    path.points[0] = towards(start, second, sign_clearance(art->look.sign, start, second));
    *last = towards(end, before_end, sign_clearance(art->look.end_sign, end, before_end));
    canvas_path(art->canvas, path.points, path.count, thin_paint(art));
    if (art->form == FORM_ARROW && clue->head_count > 1)
        paint_pill(art);
    else
        paint_sign(art, art->look.sign, clue->cells[0], start, second);
    paint_sign(art, art->look.end_sign, clue->cells[clue->cell_count - 1], end, before_end);
}
