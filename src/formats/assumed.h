/* What a user says of every puzzle in an input, which the input itself does not. */
#pragma once

#include "formats/slice.h"

typedef struct {
    uint64_t flags; /* a RuleSet of rules that bind the whole grid */
    bool windows, tall_boxes, no_boxes;
    bool complete; /* there is no rule beyond those that were read */
} Assumed;

/* From names parted by commas. False for an unknown one. */
bool assumed_read(Assumed *assumed, Slice names);

static inline bool assumed_adds_rules(const Assumed *assumed)
{
    return assumed->flags || assumed->windows || assumed->no_boxes;
}
