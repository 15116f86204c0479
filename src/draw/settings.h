/* What a caller may choose about a picture, and the measures that all pictures share. */
#pragma once

#include "draw/canvas.h"
#include "draw/theme.h"

/* A view puts two of a candidate's coordinates down and across, and writes the third in the square.
 */
typedef enum {
    VIEW_RC,
    VIEW_DC,
    VIEW_DR,
    VIEW_BP,
    VIEW_DP,
    VIEW_DB,
    VIEW_COUNT
} View;

typedef enum {
    STYLE_GRID,
    STYLE_LOGIC,
    STYLE_DIAGRAM
} Style;

typedef struct {
    Style style;
    View view;
    int digit; /* from 0, or -1 for all */
    bool marks, labels;
    bool letters; /* for the digits above 9 */
    Layer layer;
    int arrows;
    const Theme *theme;
} Settings;

enum {
    PLAIN_MARGIN = 8,
    LABEL_MARGIN = 52,
    THIN_LINE = 2,
    THICK_LINE = 6,
    FILLED_SIZE = 80,
    LONE_SIZE = 52,
    LABEL_SIZE = 26
};
