#include "draw/canvas.h"

#include <stdio.h>

#include "support/array.h"

void canvas_start(Canvas *canvas, int size, Point origin, Layer wanted, uint32_t paper)
{
    *canvas = (Canvas){.shapes = canvas->shapes,
                       .capacity = canvas->capacity,
                       .size = size,
                       .origin = origin,
                       .wanted = wanted,
                       .role = "paper",
                       .clue = -1};
    canvas_box(canvas, (Point){0, 0}, (Point){size, size}, 0, (Paint){.fill = paper});
}

static bool is_wanted(const Canvas *canvas)
{
    return canvas->wanted == LAYER_ALL || canvas->wanted == canvas->layer;
}

void canvas_add(Canvas *canvas, nonet_shape_kind kind, const Point *points, int count, int size,
                Paint paint)
{
    if (!is_wanted(canvas))
        return;
    nonet_shape shape = {.kind = kind,
                         .point_count = count,
                         .size = size,
                         .fill = paint.fill,
                         .stroke = paint.stroke,
                         .stroke_width = paint.width,
                         .dash = paint.dash,
                         .role = canvas->role,
                         .clue = canvas->clue};
    for (int i = 0; i < count; i++) {
        shape.x[i] = points[i].x;
        shape.y[i] = points[i].y;
    }
    canvas->failed |=
        !array_append(&canvas->shapes, &canvas->count, &canvas->capacity, &shape, sizeof shape);
}

void canvas_box(Canvas *canvas, Point from, Point to, int radius, Paint paint)
{
    canvas_add(canvas, NONET_SHAPE_BOX, (Point[]){from, to}, 2, radius, paint);
}

void canvas_circle(Canvas *canvas, Point centre, int radius, Paint paint)
{
    canvas_add(canvas, NONET_SHAPE_CIRCLE, &centre, 1, radius, paint);
}

void canvas_line(Canvas *canvas, Point from, Point to, Paint paint)
{
    canvas_add(canvas, NONET_SHAPE_LINE, (Point[]){from, to}, 2, 0, paint);
}

void canvas_path(Canvas *canvas, const Point *points, int count, Paint paint)
{
    for (int first = 0; first + 1 < count; first += MOST_POINTS - 1) {
        int left = count - first;
        canvas_add(canvas, NONET_SHAPE_LINE, points + first,
                   left < MOST_POINTS ? left : MOST_POINTS, 0, paint);
    }
}

void canvas_square(Canvas *canvas, Point centre, int reach, int radius, Paint paint)
{
    canvas_box(canvas, shifted(centre, -reach, -reach), shifted(centre, reach, reach), radius,
               paint);
}

void canvas_diamond(Canvas *canvas, Point centre, int reach, Paint paint)
{
    Point corners[] = {shifted(centre, 0, -reach), shifted(centre, reach, 0),
                       shifted(centre, 0, reach), shifted(centre, -reach, 0)};
    canvas_add(canvas, NONET_SHAPE_POLYGON, corners, 4, 0, paint);
}

void canvas_text(Canvas *canvas, Point centre, const char *text, int size, bool bold, uint32_t ink)
{
    enum {
        HALF_DIGIT_HEIGHT_PERCENT = 36
    };
    Point baseline = {centre.x, centre.y + size * HALF_DIGIT_HEIGHT_PERCENT / 100};
    canvas_add(canvas, NONET_SHAPE_TEXT, &baseline, 1, size, (Paint){.fill = ink});
    if (canvas->failed || !is_wanted(canvas))
        return;
    nonet_shape *shape = &canvas->shapes[canvas->count - 1];
    shape->bold = bold;
    snprintf(shape->text, sizeof shape->text, "%s", text);
}
