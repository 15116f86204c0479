/* Gathers the shapes that the rules make. */
#pragma once

#include "rules/rule.h"

typedef struct KnownTable {
    PairTest test;
    int parameter;
    PairTable table;
    struct KnownTable *next;
} KnownTable;

struct Shaper {
    Rules *rules;
    int clue;
    nonet_status status;
    size_t bytes; /* of all the shapes so far, which have a limit */
    int distinct_capacity, pair_capacity, sum_capacity, automaton_capacity, restriction_capacity;
    KnownTable *tables;
    Term terms[MAX_CLUE_CELLS];
    int term_count;
};

nonet_status shapes_make(Rules *rules);
void shapes_free(Shapes *shapes);

/* A copy that lasts as long as the rules; with no `source`, just the room. NULL on failure. */
void *shaper_keep(Shaper *shaper, const void *source, size_t bytes);

void shaper_add_automaton(Shaper *shaper, const Automaton *automaton);
