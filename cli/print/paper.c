#include "print/paper.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#include "frame/command.h"
#include "print/libraries.h"

/* Which shapes of a picture are wanted, if not those of one clue. */
enum {
    NO_CLUES = -1,
    ALL_SHAPES = -2
};

static const double MOST_ENLARGEMENT = 1.35;

static cairo_status_t write_bytes(void *output, const unsigned char *bytes, unsigned length)
{
    output_write(output, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static Paper *paper_on(cairo_surface_t *surface, const Output *output, bool is_png)
{
    Paper *paper = must(malloc(sizeof *paper));
    *paper = (Paper){
        .output = output, .surface = surface, .pen = cairo.create(surface), .is_png = is_png};
    cairo.set_line_cap(paper->pen, CAIRO_LINE_CAP_ROUND);
    cairo.set_line_join(paper->pen, CAIRO_LINE_JOIN_ROUND);
    return paper;
}

Paper *paper_pdf(const Output *output, double width, double height, const char *title)
{
    load_cairo();
    cairo_surface_t *surface =
        cairo.pdf_surface_create_for_stream(write_bytes, (void *)output, width, height);
    cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Nonet");
    if (title)
        cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    return paper_on(surface, output, false);
}

static Paper *paper_png(const Output *output, int width, int height)
{
    load_cairo();
    return paper_on(cairo.image_surface_create(CAIRO_FORMAT_RGB24, width, height), output, true);
}

/* On the press, a thinned ink becomes the colour that it would have on white. */
static void set_ink(const Paper *paper, uint32_t ink)
{
    double alpha = (ink & 0xFF) / 255.0, share = paper->digits ? alpha : 1, parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = (ink >> (24 - 8 * i) & 0xFF) / 255.0 * share + (1 - share);
    cairo.set_source_rgba(paper->pen, parts[0], parts[1], parts[2], paper->digits ? 1 : alpha);
}

static void show_label(Paper *paper, const nonet_shape *shape, double scale)
{
    cairo_t *pen = paper->pen;
    set_ink(paper, shape->fill);
    if (paper->digits) {
        double size = MAX(shape->size, MIN(LEAST_TYPE / scale, shape->size * MOST_ENLARGEMENT));
        paper->has_small_digits |= size < LEAST_TYPE / scale;
        const Block *label = type_label(paper->digits, shape->text, shape->bold);
        cairo.save(pen);
        cairo.translate(pen, shape->x[0], shape->y[0] + (size - shape->size) / 3);
        cairo.scale(pen, size / label->lettering.size, size / label->lettering.size);
        block_show_line(label, 0, pen, 0, 0);
        cairo.restore(pen);
        return;
    }
    cairo.select_font_face(pen, USUAL_FONT, CAIRO_FONT_SLANT_NORMAL,
                           shape->bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo.set_font_size(pen, shape->size);
    cairo_text_extents_t extents;
    cairo.text_extents(pen, shape->text, &extents);
    cairo.move_to(pen, shape->x[0] - extents.x_advance / 2, shape->y[0]);
    cairo.show_text(pen, shape->text);
}

static void trace(cairo_t *pen, const nonet_shape *shape)
{
    const int *x = shape->x;
    const int *y = shape->y;
    double radius = shape->size;
    if (shape->kind == NONET_SHAPE_BOX) {
        cairo.arc(pen, x[1] - radius, y[1] - radius, radius, 0, M_PI_2);
        cairo.arc(pen, x[0] + radius, y[1] - radius, radius, M_PI_2, M_PI);
        cairo.arc(pen, x[0] + radius, y[0] + radius, radius, M_PI, 3 * M_PI_2);
        cairo.arc(pen, x[1] - radius, y[0] + radius, radius, 3 * M_PI_2, 2 * M_PI);
    } else if (shape->kind == NONET_SHAPE_CIRCLE) {
        cairo.arc(pen, x[0], y[0], radius, 0, 2 * M_PI);
    } else if (shape->kind == NONET_SHAPE_CURVE) {
        cairo.move_to(pen, x[0], y[0]);
        cairo.curve_to(pen, (x[0] + 2 * x[1]) / 3.0, (y[0] + 2 * y[1]) / 3.0,
                       (x[2] + 2 * x[1]) / 3.0, (y[2] + 2 * y[1]) / 3.0, x[2], y[2]);
    } else {
        for (int i = 0; i < shape->point_count; i++)
            cairo.line_to(pen, x[i], y[i]);
    }
    if (shape->kind == NONET_SHAPE_BOX || shape->kind == NONET_SHAPE_POLYGON)
        cairo.close_path(pen);
}

/* A heavy line stays heavier than a light one that has been thickened for the press. */
static double line_width(const Paper *paper, int width, double scale)
{
    double least = LEAST_LINE * (width > 4 ? 2 : 1) / scale;
    return paper->digits ? MAX(width, least) : width;
}

static void paint_shape(Paper *paper, const nonet_shape *shape, double scale)
{
    cairo_t *pen = paper->pen;
    cairo.new_path(pen);
    if (shape->kind == NONET_SHAPE_TEXT) {
        if (shape->fill)
            show_label(paper, shape, scale);
        return;
    }
    trace(pen, shape);
    if (shape->fill) {
        set_ink(paper, shape->fill);
        cairo.fill_preserve(pen);
    }
    if (shape->stroke) {
        set_ink(paper, shape->stroke);
        cairo.set_line_width(pen, line_width(paper, shape->stroke_width, scale));
        cairo.set_dash(pen, &(double){shape->dash}, shape->dash > 0, 0);
        cairo.stroke(pen);
    }
}

static uint32_t ink_if(uint32_t ink, bool thinned)
{
    return ((ink & 0xFF) != 0xFF) == thinned ? ink : 0;
}

/* Fits a square of the picture to a place. On the press thinned inks come first, since they would
 * hide whatever lay beneath them. */
static void paint_part(Paper *paper, const nonet_picture *picture, int wanted, Square part,
                       Square place)
{
    double scale = place.side / part.side;
    cairo.save(paper->pen);
    cairo.translate(paper->pen, place.x - part.x * scale, place.y - part.y * scale);
    cairo.scale(paper->pen, scale, scale);
    for (int thinned = paper->digits != NULL; thinned >= 0; thinned--) {
        const nonet_shape *each;
        for (size_t i = 0; (each = nonet_picture_shape(picture, i)); i++) {
            nonet_shape shape = *each;
            if (paper->digits) {
                shape.fill = strcmp(shape.role, "paper") == 0 ? 0 : ink_if(shape.fill, thinned);
                shape.stroke = ink_if(shape.stroke, thinned);
            }
            if (wanted >= 0 && shape.kind == NONET_SHAPE_TEXT &&
                shape.size * scale * MOST_ENLARGEMENT < LEAST_TYPE)
                continue;
            if (wanted == ALL_SHAPES || wanted == shape.clue)
                paint_shape(paper, &shape, scale);
        }
    }
    cairo.restore(paper->pen);
}

void paper_picture(Paper *paper, const nonet_picture *picture, Square place)
{
    paint_part(paper, picture, ALL_SHAPES, (Square){0, 0, nonet_picture_size(picture)}, place);
}

void paper_bare_grid(Paper *paper, const nonet_picture *picture, int size, Square place)
{
    int left, top, cell = nonet_picture_grid(picture, &left, &top), rim = cell / 16;
    paint_part(paper, picture, NO_CLUES, (Square){left - rim, top - rim, size * cell + 2 * rim},
               place);
}

void paper_clue(Paper *paper, const nonet_picture *picture, int clue, Square place)
{
    int left, top, cell = nonet_picture_grid(picture, &left, &top);
    double least[] = {HUGE_VAL, HUGE_VAL}, most[] = {0, 0};
    const nonet_shape *shape;
    for (size_t i = 0; (shape = nonet_picture_shape(picture, i)); i++) {
        double reach = shape->kind == NONET_SHAPE_BOX ? 0 : shape->size + shape->stroke_width / 2.0;
        for (int each = 0; shape->clue == clue && each < 2 * shape->point_count; each++) {
            int at = (each % 2 ? shape->y : shape->x)[each / 2];
            least[each % 2] = MIN(least[each % 2], at - reach);
            most[each % 2] = MAX(most[each % 2], at + reach);
        }
    }
    double side = MAX(MAX(most[0] - least[0], most[1] - least[1]), cell * 1.2);
    paint_part(paper, picture, clue,
               (Square){(least[0] + most[0] - side) / 2, (least[1] + most[1] - side) / 2, side},
               place);
}

void paper_line(Paper *paper, const Block *block, int line, double x, double baseline)
{
    double grey = block->lettering.grey;
    cairo.set_source_rgba(paper->pen, grey, grey, grey, 1);
    block_show_line(block, line, paper->pen, x, baseline);
}

void paper_end_page(Paper *paper)
{
    cairo.show_page(paper->pen);
}

void paper_finish(Paper *paper)
{
    cairo_status_t status = cairo.status(paper->pen);
    if (status == CAIRO_STATUS_SUCCESS && paper->is_png)
        status =
            cairo.surface_write_to_png_stream(paper->surface, write_bytes, (void *)paper->output);
    if (status != CAIRO_STATUS_SUCCESS)
        fail("cannot draw %s: %s", paper->output->name, cairo.status_to_string(status));
    cairo.destroy(paper->pen);
    cairo.surface_finish(paper->surface);
    cairo.surface_destroy(paper->surface);
    free(paper);
}

void picture_save(const char *path, const nonet_picture *picture, const char *title, int side)
{
    Output output = output_open(path);
    if (has_extension(path, "png") || has_extension(path, "pdf")) {
        Paper *paper = has_extension(path, "png") ? paper_png(&output, side, side)
                                                  : paper_pdf(&output, side, side, title);
        paper_picture(paper, picture, (Square){0, 0, side});
        paper_finish(paper);
    } else {
        char *svg = must(nonet_picture_svg(picture, title));
        output_write(&output, svg, strlen(svg));
        output_write(&output, "\n", 1);
        nonet_free(svg);
    }
    output_close(&output);
}
