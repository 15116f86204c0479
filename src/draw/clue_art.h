/* Drawing one clue, from its form and its Look. */
#pragma once

#include "draw/board.h"

typedef struct {
    Canvas *canvas;
    const Board *board;
    const Theme *theme;
    const Clue *clue;
    ClueForm form;
    Look look;
} ClueArt;

/* An opaque mix of so many parts in 256 of the clue's colour with the paper. */
uint32_t art_ink(const ClueArt *art, unsigned share);

/* Its label or else its value, which may be empty. */
typedef struct {
    char chars[12];
} ClueLabel;

ClueLabel clue_label(const Clue *clue, const Look *look);

bool clue_has_cell(const Clue *clue, int cell);
bool clue_has_badge(const Clue *clue);

/* The passes over the clues, from the bottom up. Each leaves alone those that are not its own. */
void paint_shade(const ClueArt *art);
void paint_thick_line(const ClueArt *art);
void paint_broad_line(const ClueArt *art);
void paint_cell_sign(const ClueArt *art);
void paint_thin_line(const ClueArt *art);
void paint_cage(const ClueArt *art);
void paint_value_sign(const ClueArt *art);
void paint_badge(const ClueArt *art);

/* A sign that fills the cell, or ends a line that comes from `from`. */
void paint_sign(const ClueArt *art, Sign sign, int cell, Point at, Point from);

/* How far from the middle of its cell a line stops, on its way from `at` to `next`. */
int sign_clearance(Sign sign, Point at, Point next);
Paint thin_paint(const ClueArt *art);

/* The edge of some cells, drawn so far inside it. It leaves out the top left corner of the first
 * cell for `gap`, where a label goes. */
void paint_outline(Canvas *canvas, const Board *board, const uint16_t *cells, int count, int inset,
                   Point gap, Paint paint);

/* The badge at this place in the row, with a label in it unless that is NULL. Returns its middle.
 */
Point paint_badge_frame(Canvas *canvas, const Board *board, int place, const char *label);
int badges_before(const Rules *rules, const Clue *clue);

enum {
    BAND_SHARE = 0x68, /* of a clue's colour, in what lies behind a digit */
    RING_REACH = 52
};
