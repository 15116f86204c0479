/* PDF and PNG, through cairo. Any failure ends the program with a message. */
#pragma once

#include <nonet.h>

#include "frame/output.h"
#include "print/type.h"

/* The least that a print-on-demand press takes, in points. */
#define LEAST_TYPE 7.0
#define LEAST_LINE 0.75

typedef struct {
    const Output *output;
    cairo_surface_t *surface;
    cairo_t *pen;
    bool is_png;

    /* Once this is set, pictures suit a press: nothing is transparent, no line is below the least,
     * and their digits are set in this type, enlarged to the least as far as their cells allow. */
    Type *digits;
    bool has_small_digits; /* some stayed below the least all the same */
} Paper;

/* The size is in points, and the title may be NULL. */
Paper *paper_pdf(const Output *output, double width, double height, const char *title);

typedef struct {
    double x, y, side;
} Square;

void paper_picture(Paper *paper, const nonet_picture *picture, Square place);

/* The grid alone fills the place, without its clues. */
void paper_bare_grid(Paper *paper, const nonet_picture *picture, int size, Square place);

/* One clue alone, as large as fits. */
void paper_clue(Paper *paper, const nonet_picture *picture, int clue, Square place);

/* One line of a block, which is aligned within its room. That starts at x. */
void paper_line(Paper *paper, const Block *block, int line, double x, double baseline);
void paper_end_page(Paper *paper);

/* Writes what is left, and frees the paper. */
void paper_finish(Paper *paper);

/* The side of a picture that nothing else decides. */
enum {
    PNG_SIDE = 1000, /* pixels */
    PDF_SIDE = 432   /* points */
};

/* A file of SVG, or of PNG or PDF if that is its extension. */
void picture_save(const char *path, const nonet_picture *picture, const char *title, int side);
