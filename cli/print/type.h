/* Text in any script, shaped and broken into lines by Pango. */
#pragma once

#include <cairo.h>
#include <stdbool.h>

#include "frame/text.h"

#define USUAL_FONT "DejaVu Sans"

/* A font, with any others standing in for the characters that it lacks. */
typedef struct Type Type;

/* NULL if no font has that name. */
Type *type_open(const char *font, const char *language);
void type_close(Type *type);

/* Whether the text can be set. If not, `fault` gets the character that no font has. */
bool type_can_set(Type *type, const char *text, Text *fault);

/* START is the right for text that reads from there. */
typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
    ALIGN_START
} Align;

typedef struct {
    double size, room;
    Align align;
    bool bold;
    double grey;  /* 0 is black */
    bool stars;   /* *these* are in italics */
    double least; /* for one line: it shrinks as far as this size, and then is cut short */
} Lettering;

typedef struct {
    void *layout;
    Lettering lettering;
    int line_count;
} Block;

/* Text that cannot be set ends the program with a message. */
Block block_new(Type *type, const char *text, Lettering lettering);
void block_free(Block *block);

/* From one baseline to the next. */
static inline double block_leading(const Block *block)
{
    return block->lettering.size * 1.4;
}

/* Makes the lettering smaller until the text is no taller than this. Returns its height. */
double type_fit(Type *type, const char *text, Lettering *lettering, double height);

void block_show_line(const Block *block, int line, cairo_t *pen, double x, double baseline);

/* A short text centred on its point, which lasts until the next call. Those that recur are kept. */
const Block *type_label(Type *type, const char *text, bool bold);
