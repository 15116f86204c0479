/* Where each candidate stands in a picture, and what is written there. */
#pragma once

#include "draw/board.h"
#include "draw/scene.h"

enum {
    SLOT = 39, /* from one candidate to the next in a classic cell */
    MARK_RADIUS = 18,
    LONE_MARK_RADIUS = 36
};

typedef struct {
    Settings settings;
    const Position *pos;
    Board board; /* a classic grid too is laid out as one, though it paints its own lines */
    Candidates shown;
    bool lone;                 /* one digit alone, so each candidate has its square to itself */
    char letters[DIGIT_COUNT]; /* that stand for digits in a diagram, or 0 */
} PictureLayout;

PictureLayout layout_for(const Settings *settings, const Position *pos, const Scene *scene);

/* The square of the view that a candidate is in, numbered like a cell; and its symbol's number. */
int layout_square(const PictureLayout *layout, Candidate candidate);
int layout_symbol(const PictureLayout *layout, Candidate candidate);

/* The board's number for a square. */
static inline int layout_cell(const PictureLayout *layout, int square)
{
    return cell_row(square) * layout->board.rules->size + cell_column(square);
}

static inline Point layout_centre(const PictureLayout *layout, int square)
{
    return board_centre(&layout->board, layout_cell(layout, square));
}

Point layout_point(const PictureLayout *layout, Candidate candidate);

static inline int layout_mark_radius(const PictureLayout *layout)
{
    return layout->lone ? LONE_MARK_RADIUS : MARK_RADIUS * layout->board.mark_pitch / SLOT;
}

/* The letters of the coordinates that run down and across, and of the symbol. */
static const char view_axes[VIEW_COUNT][4] = {"rcd", "dcr", "drc", "bpd", "dpb", "dbp"};

/* The parts of a picture, from the bottom up. */
void paint_tints(Canvas *canvas, const PictureLayout *layout, const Scene *scene);
void paint_bands(Canvas *canvas, const PictureLayout *layout, const Scene *scene);
void paint_blockers(Canvas *canvas, const PictureLayout *layout, const Scene *scene);
void paint_arrows(Canvas *canvas, const PictureLayout *layout, const Scene *scene);

/* All of it. */
void paint_picture(Canvas *canvas, const Settings *settings, const Position *pos,
                   const Scene *scene);
