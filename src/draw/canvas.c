#include "draw/canvas.h"

#include <stdio.h>

#include "support/array.h"

void canvas_add(Canvas *canvas, nonet_shape_kind kind, const Point *points, int count, int size,
                Paint paint)
{
    nonet_shape *shapes =
        array_with_room(canvas->shapes, canvas->count, &canvas->capacity, sizeof *shapes);
    if (!shapes) {
        canvas->failed = true;
        return;
    }
    canvas->shapes = shapes;
    nonet_shape *shape = &shapes[canvas->count++];
    *shape = (nonet_shape){.kind = kind,
                           .point_count = count,
                           .size = size,
                           .fill = paint.fill,
                           .stroke = paint.stroke,
                           .stroke_width = paint.width,
                           .dash = paint.dash,
                           .role = canvas->role};
    for (int i = 0; i < count; i++) {
        shape->x[i] = points[i].x;
        shape->y[i] = points[i].y;
    }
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

void canvas_text(Canvas *canvas, Point centre, const char *text, int size, bool bold, uint32_t ink)
{
    enum {
        HALF_DIGIT_HEIGHT_PERCENT = 36
    };
    Point baseline = {centre.x, centre.y + size * HALF_DIGIT_HEIGHT_PERCENT / 100};
    canvas_add(canvas, NONET_SHAPE_TEXT, &baseline, 1, size, (Paint){.fill = ink});
    if (canvas->failed)
        return;
    nonet_shape *shape = &canvas->shapes[canvas->count - 1];
    shape->bold = bold;
    snprintf(shape->text, sizeof shape->text, "%s", text);
}
