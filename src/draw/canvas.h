/* A display list. Coordinates are integers, so a picture is the same on every platform. */
#pragma once

#include <nonet.h>

#include "support/text.h"

typedef struct {
    int x, y;
} Point;

/* It starts as {0}, and remembers a failed allocation. */
typedef struct {
    nonet_shape *shapes;
    int count, capacity;
    int size;
    bool failed;
    const char *role; /* of the shapes that are added next */
} Canvas;

typedef struct {
    uint32_t fill, stroke;
    int width, dash;
} Paint;

void canvas_add(Canvas *canvas, nonet_shape_kind kind, const Point *points, int count, int size,
                Paint paint);
void canvas_box(Canvas *canvas, Point from, Point to, int radius, Paint paint);
void canvas_circle(Canvas *canvas, Point centre, int radius, Paint paint);
void canvas_line(Canvas *canvas, Point from, Point to, Paint paint);

/* Centres a short label on the point. */
void canvas_text(Canvas *canvas, Point centre, const char *text, int size, bool bold, uint32_t ink);

void canvas_write_svg(const Canvas *canvas, const char *title, Text *out);
