/* Chains with several branches: contradictions, and conclusions shared by both signs of a node or
 * by every member of a constraint. */
#pragma once

#include "se/chains/links.h"
#include "se/chains/run.h"

enum {
    MAX_WORKERS = 32,
    MAX_BRANCHES = 9
};

/* It starts zeroed, and keeps the runs of its last search. */
typedef struct {
    Regime regime;
    Choice *choice;
    Run runs[MAX_NODES][2]; /* by node, off and then on */
    Fact *facts;
    size_t fact_room;
    Runner *runners[MAX_WORKERS];

} Forcer;

/* Each offers the chains of one shape, from runs that have been made. */
void se_offer_contradiction(Forcer *forcer, SeNode node, bool on);
void se_offer_double(Forcer *forcer, SeNode node);
void se_offer_fork(Forcer *forcer, Constraint constraint);

/* Traces a chain of the last search, and sets the lemma's fingerprint, and its support among the
 * nodes of the graph that the assumption was made in. */
void se_forcing_trace(const Forcer *forcer, const SeChain *chain, const SeGraph *outer,
                      Lemma *lemma);
