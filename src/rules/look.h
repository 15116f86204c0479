/* How a rule's clues are drawn. The clue's form says where these go, and src/draw knows no rule by
 * name. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    STROKE_NONE,
    STROKE_THIN,
    STROKE_BROAD,
    STROKE_THICK
} Stroke;

/* What tells one broad line from another where colour cannot. */
typedef enum {
    TEXTURE_PLAIN,
    TEXTURE_RAILS,
    TEXTURE_ZIGZAG,
    TEXTURE_WAVE,
    TEXTURE_DASHES,
    TEXTURE_BEADS,
    TEXTURE_RUNGS,
    TEXTURE_CROSSES,
    TEXTURE_TEETH
} Texture;

typedef enum {
    SIGN_NONE,

    /* In a cell */
    SIGN_DISC,
    SIGN_SQUARE,
    SIGN_RING,
    SIGN_DIAMOND,
    SIGN_ARROWHEAD,
    SIGN_BARBED_RING, /* with an arrowhead that points at it */
    SIGN_INWARD,      /* a chevron on each side whose neighbour lacks the same rule */
    SIGN_OUTWARD,

    /* Round a value */
    SIGN_WHITE_DOT,
    SIGN_BLACK_DOT,
    SIGN_CIRCLE,
    SIGN_FRAME
} Sign;

typedef struct {
    uint32_t colour; /* 0xRRGGBB at full strength, or 0 for grey */
    Stroke stroke;
    Texture texture;
    Sign sign;     /* the clue's own; on a line, at its first cell */
    Sign end_sign; /* at a line's last cell */
    bool shaded, caged;
    int slope;         /* for a flag that is a long diagonal: 1 if it falls, and -1 if it rises */
    const char *label; /* of up to six bytes, in place of the value; "" hides that */
    char tag;          /* marks its cells on a terminal */

    /* A flag with no place on the grid gets a badge below it: its label, or else this square of
     * cells in reading order, where '#' is a digit and 'x' a cell that cannot have the same. */
    const char *badge;
} Look;
