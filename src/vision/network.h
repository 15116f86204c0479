/* Runs the model on one cell. */
#pragma once

#include "vision/patch.h"

enum {
    SIGHT_BLANK = 0, /* it may have pencil marks; the digits 1 to 9 follow */
    SIGHT_TURNED = 10,
    SIGHT_CLASSES
};

/* What a cell seems to hold, as probabilities. */
typedef struct {
    float is[SIGHT_CLASSES];
    float handwritten;
    float loose_marks; /* that are not each in its own ninth of the cell */
    float marks[9];
} Sight;

typedef struct Network Network;

/* NULL if memory runs out. Free it with free. */
Network *network_new(void);

Sight network_look(Network *network, const float patch[PATCH_PIXELS]);
