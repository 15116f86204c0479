/* The ladder of version 1 of the scale, between singles and trials. It is the default ladder of the
 * release that introduced it, written out here so that stored grades hold when the catalogue grows
 * or is reordered. Any change to it is a new version. A puzzle passes over the rungs that do not
 * cover it. */
#pragma once

#include "step/catalogue.h"

typedef struct {
    Technique technique;
    Level level;
    int price; /* in points of the score */
} Rung;

enum {
    MAX_RUNGS = 88
};

extern const Rung grade_rungs[];
extern const int grade_rung_count;
