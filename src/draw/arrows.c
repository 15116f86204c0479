/* Chains as arrows: solid for a strong link and dashed for a weak one. Each takes the gentlest bend
 * that keeps it clear of the digits, and of the arrows before it. */
#include <limits.h>
#include <stdlib.h>

#include "draw/layout.h"

enum {
    SAMPLES = 32,
    HEAD_LENGTH = 17,
    HEAD_HALF_WIDTH = 8,
    BEND_STEP = 13,
    MOST_BENDS = 11,
    EDGE_MARGIN = 4,
    FILLED_RADIUS = 34,
    ARROW_RADIUS = 16
};

/* What a route pays for crossing each thing, and for each step of its bend. */
enum {
    MARKED_COST = 12,
    UNMARKED_COST = 5,
    FILLED_COST = 4,
    ARROW_COST = 3,
    BEND_COST = 6
};

typedef struct {
    Point start, control, end;
} Curve;

typedef struct {
    Point centre;
    int radius, weight;
} Obstacle;

typedef struct {
    Obstacle each[CANDIDATE_COUNT + 3 * MAX_ARROWS];
    int count;
} Obstacles;

static Point along(const Curve *curve, int sample)
{
    int a = (SAMPLES - sample) * (SAMPLES - sample);
    int b = 2 * sample * (SAMPLES - sample);
    int c = sample * sample;
    return (Point){(a * curve->start.x + b * curve->control.x + c * curve->end.x) / (a + b + c),
                   (a * curve->start.y + b * curve->control.y + c * curve->end.y) / (a + b + c)};
}

static Curve bent(Point from, Point to, int bend, int clearance)
{
    Point control = aside(midway(from, to), from, to, bend);
    return (Curve){towards(from, control, clearance), control, towards(to, control, clearance)};
}

static int cost_of(const PictureLayout *layout, const Curve *curve, const Obstacles *obstacles)
{
    int far_edge = layout->board.size - EDGE_MARGIN;
    int cost = 0;
    for (int sample = 1; sample < SAMPLES; sample++) {
        Point at = along(curve, sample);
        if (at.x < EDGE_MARGIN || at.y < EDGE_MARGIN || at.x > far_edge || at.y > far_edge)
            return INT_MAX / 2;
        for (const Obstacle *each = obstacles->each; each < obstacles->each + obstacles->count;
             each++)
            if (squared_distance(at, each->centre) < each->radius * each->radius)
                cost += each->weight;
    }
    return cost * distance(curve->start, curve->end) / SAMPLES;
}

static Curve route(const PictureLayout *layout, Point from, Point to, const Obstacles *obstacles)
{
    int clearance = layout_mark_radius(layout) + 2;
    int length = distance(from, to);

    /* Neighbours in one cell have no room for a straight arrow. */
    int least_bends = length < 2 * clearance + HEAD_LENGTH + 8 ? 4 : 0;
    Curve best = bent(from, to, least_bends * BEND_STEP, clearance);
    int least = INT_MAX;
    for (int bends = -MOST_BENDS; bends <= MOST_BENDS; bends++) {
        if (abs(bends) < least_bends || abs(bends) * BEND_STEP > length / 2 + 5 * BEND_STEP)
            continue;
        Curve curve = bent(from, to, bends * BEND_STEP, clearance);
        int cost = cost_of(layout, &curve, obstacles) + BEND_COST * abs(bends);
        if (cost < least) {
            least = cost;
            best = curve;
        }
    }
    return best;
}

static void list_obstacles(const PictureLayout *layout, const Scene *scene, Obstacles *obstacles)
{
    obstacles->count = 0;
    FOR_EACH_CANDIDATE (candidate, &layout->shown) {
        bool marked =
            scene->marks[candidate] != MARK_NONE || candidates_has(&scene->eliminate, candidate);
        obstacles->each[obstacles->count++] = (Obstacle){
            layout_point(layout, candidate), layout_mark_radius(layout) - (marked ? -1 : 3),
            marked ? MARKED_COST : UNMARKED_COST};
    }
    if (layout->settings.style != STYLE_DIAGRAM)
        FOR_EACH_CANDIDATE (placed, &layout->pos->placed)
            obstacles->each[obstacles->count++] = (Obstacle){
                layout_centre(layout, layout_square(layout, placed)), FILLED_RADIUS, FILLED_COST};
}

/* A group is joined at whichever of its members is nearest. */
static void nearest_ends(const PictureLayout *layout, const Arrow *arrow, Point *from, Point *to)
{
    int least = INT_MAX;
    FOR_EACH_CELL (a, arrow->from.cells) {
        FOR_EACH_CELL (b, arrow->to.cells) {
            Point start = layout_point(layout, candidate_at(a, arrow->from.digit));
            Point end = layout_point(layout, candidate_at(b, arrow->to.digit));
            int apart = squared_distance(start, end);
            if (apart > 0 && apart < least) {
                least = apart;
                *from = start;
                *to = end;
            }
        }
    }
}

static void paint_group(Canvas *canvas, const PictureLayout *layout, SceneNode node)
{
    Point points[HOUSE_SIZE];
    int count = 0;
    FOR_EACH_CELL (cell, node.cells)
        if (count < COUNT_OF(points))
            points[count++] = layout_point(layout, candidate_at(cell, node.digit));
    canvas_path(canvas, points, count,
                (Paint){0, ink_thinned(layout->settings.theme->hues[0], 0x28),
                        2 * layout_mark_radius(layout) + 8, 0});
}

void paint_arrows(Canvas *canvas, const PictureLayout *layout, const Scene *scene)
{
    Obstacles obstacles;
    list_obstacles(layout, scene, &obstacles);
    for (int i = 0; i < scene->arrow_count && i < layout->settings.arrows; i++) {
        const Arrow *arrow = &scene->arrows[i];
        Point from = {0};
        Point to = {0};
        nearest_ends(layout, arrow, &from, &to);
        if (!squared_distance(from, to) || cells_empty(layout->shown.with[arrow->from.digit]) ||
            cells_empty(layout->shown.with[arrow->to.digit]))
            continue;
        canvas->role = "group";
        paint_group(canvas, layout, arrow->from);
        paint_group(canvas, layout, arrow->to);

        canvas->role = arrow->strong ? "strong" : "weak";
        Curve curve = route(layout, from, to, &obstacles);
        uint32_t ink = layout->settings.theme->hues[arrow->strong ? 0 : 1];
        Point neck = towards(curve.end, curve.control, HEAD_LENGTH);
        Point head[] = {curve.end, aside(neck, neck, curve.end, HEAD_HALF_WIDTH),
                        aside(neck, curve.end, neck, HEAD_HALF_WIDTH)};
        canvas_add(canvas, NONET_SHAPE_CURVE, (Point[]){curve.start, curve.control, neck}, 3, 0,
                   (Paint){0, ink, arrow->strong ? 5 : 4, arrow->strong ? 0 : 10});
        canvas_add(canvas, NONET_SHAPE_POLYGON, head, COUNT_OF(head), 0, (Paint){.fill = ink});
        for (int quarter = 1; quarter <= 3; quarter++)
            obstacles.each[obstacles.count++] =
                (Obstacle){along(&curve, quarter * SAMPLES / 4), ARROW_RADIUS, ARROW_COST};
    }
}
