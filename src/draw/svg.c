/* A display list as SVG, with real text, no ids and no styles, so that many can share a page. */
#include "draw/canvas.h"
#include "formats/escape.h"

static void write_ink(Text *out, const char *attribute, uint32_t ink)
{
    if (!ink)
        return;
    text_add(out, " %s=\"#%06x\"", attribute, (unsigned)(ink >> 8));
    if ((ink & 0xFF) != 0xFF)
        text_add(out, " %s-opacity=\".%02u\"", attribute, (unsigned)(ink & 0xFF) * 100 / 256);
}

static void write_geometry(Text *out, const nonet_shape *shape)
{
    const int *x = shape->x;
    const int *y = shape->y;
    switch (shape->kind) {
    case NONET_SHAPE_BOX:
        text_add(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"", x[0], y[0],
                 x[1] - x[0], y[1] - y[0], shape->size);
        break;
    case NONET_SHAPE_CIRCLE:
        text_add(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", x[0], y[0], shape->size);
        break;
    case NONET_SHAPE_TEXT:
        text_add(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s", x[0], y[0], shape->size,
                 shape->bold ? " font-weight=\"600\"" : "");
        break;
    default:
        text_add(out, "<path d=\"M%d %d%s", x[0], y[0],
                 shape->kind == NONET_SHAPE_CURVE ? "Q" : "L");
        for (int i = 1; i < shape->point_count; i++)
            text_add(out, "%s%d %d", i > 1 ? " " : "", x[i], y[i]);
        text_put(out, shape->kind == NONET_SHAPE_POLYGON ? "Z\"" : "\"");
    }
}

void canvas_write_svg(const Canvas *canvas, const char *title, Text *out)
{
    text_add(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" "
             "height=\"%d\" role=\"img\" fill=\"none\" "
             "stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\" "
             "font-family=\"system-ui,'DejaVu Sans',sans-serif\">\n<title>",
             canvas->size, canvas->size, canvas->size / 2, canvas->size / 2);
    escape_xml(out, title && *title ? title : "Sudoku grid");
    text_put(out, "</title>\n");
    for (int i = 0; i < canvas->count; i++) {
        const nonet_shape *shape = &canvas->shapes[i];
        write_geometry(out, shape);
        write_ink(out, "fill", shape->fill);
        write_ink(out, "stroke", shape->stroke);
        if (shape->stroke)
            text_add(out, " stroke-width=\"%d\"", shape->stroke_width);
        if (shape->dash)
            text_add(out, " stroke-dasharray=\"%d\"", shape->dash);
        text_add(out, " data-role=\"%s\"", shape->role);
        if (shape->kind == NONET_SHAPE_TEXT)
            text_add(out, ">%s</text>\n", shape->text);
        else
            text_put(out, "/>\n");
    }
    text_put(out, "</svg>");
}
