/* A display list. */
#pragma once

#include <nonet.h>

#include "draw/point.h"
#include "support/text.h"

/* An app that draws its own cells and digits asks for what goes under them, and what goes over. */
typedef enum {
    LAYER_ALL,
    LAYER_UNDER,
    LAYER_OVER
} Layer;

enum {
    SQUARE = 132, /* the side of a cell */
    MOST_POINTS = 9
};

/* It starts as {0}, and remembers a failed allocation. */
typedef struct {
    nonet_shape *shapes;
    int count, capacity;
    int size;
    Point origin; /* the top left corner of the first cell */
    Layer wanted; /* shapes of any other layer are dropped */
    bool failed;

    /* Of the shapes that are added next. Those of LAYER_ALL are only in a whole picture. */
    const char *role;
    Layer layer;
    int clue;
} Canvas;

typedef struct {
    uint32_t fill, stroke;
    int width, dash;
} Paint;

/* Starts again, with bare paper. */
void canvas_start(Canvas *canvas, int size, Point origin, Layer wanted, uint32_t paper);

void canvas_add(Canvas *canvas, nonet_shape_kind kind, const Point *points, int count, int size,
                Paint paint);
void canvas_box(Canvas *canvas, Point from, Point to, int radius, Paint paint);
void canvas_circle(Canvas *canvas, Point centre, int radius, Paint paint);
void canvas_line(Canvas *canvas, Point from, Point to, Paint paint);

/* A line through any number of points. A long one comes in pieces. */
void canvas_path(Canvas *canvas, const Point *points, int count, Paint paint);
void canvas_square(Canvas *canvas, Point centre, int reach, int radius, Paint paint);
void canvas_diamond(Canvas *canvas, Point centre, int reach, Paint paint);

/* Centres a short label on the point. */
void canvas_text(Canvas *canvas, Point centre, const char *text, int size, bool bold, uint32_t ink);

void canvas_write_svg(const Canvas *canvas, const char *title, Text *out);
