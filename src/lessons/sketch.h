/* A frame on the board of a 9x9 killer or jigsaw. It shows only what a player would pencil in,
 * since a cell with all of its candidates says nothing of its cage. */
#pragma once

#include "draw/settings.h"
#include "lessons/figure.h"
#include "rules/variant.h"

enum {
    MOST_SKETCHED_SETS = 3
};

typedef struct {
    Cells houses;
    Cells sets[MOST_SKETCHED_SETS];
    int set_count;
    Candidates pencil, keep;
    Deductions result; /* empty until the frame shows it */
} Sketch;

/* The cells of houses such as "r1 b2", where b is a region of these rules. */
Cells sketch_houses(const Rules *rules, Slice names);

Sketch sketch_of(const Frame *frame, const Rules *rules);

void paint_sketch(Canvas *canvas, Settings settings, const Variant *variant, const Sketch *sketch);
