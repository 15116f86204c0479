/* What the chain finders have in common. A sweep names the candidates worth trying, the technique
 * tries to refute each, and the prover reports the cheapest refutation, or all of them. */
#pragma once

#include "techniques/chains/trace.h"
#include "techniques/finder.h"

/* The usual bound on a chain without sets. */
enum {
    MOST_PAIRS = 12
};

typedef struct Prover Prover;

/* Refutes the premise that prover->trace has started from, as cheaply as it can. Returns the cost
 * and leaves the step in prover->step, or else returns 0 and leaves the last step alone. */
typedef int Attempt(Prover *prover);

typedef struct {
    GraphKind graph;
    Attempt *attempt;
    int most_cost; /* unless the caller sets a length; 0 for all that the technique's row allows */
    Demand demand;
    bool only_eliminates;

    /* The variant of a step whose chain closes into a loop; NO_VARIANT keeps the chain open. */
    NamedForm loop;
} ChainRules;

struct Prover {
    const Position *pos;
    Workspace *work;
    StepSink *sink;
    const ChainRules *rules;
    const Graph *graph;
    int most_cost, most_links;
    Step *step;
    Trace trace;
    bool trace_prepared;
    Candidates targets;
};

/* On false, return SEARCH_STOP. */
bool prover_start(Prover *prover, const Position *pos, Workspace *work, StepSink *sink,
                  const ChainRules *rules);

/* The candidate that the trace has started from. */
static inline ChainNode prover_premise_node(const Prover *prover)
{
    Candidate premise = prover->trace.premise.candidate;
    return node_at(prover->pos, candidate_digit(premise), cell_bit(candidate_cell(premise)));
}

/* Offers candidates that may be false, none of them at a cost below `least_cost`. */
void prover_offer(Prover *prover, Candidates targets, int least_cost);

/* Call it after the last offer. */
void prover_finish(Prover *prover);

/* Starts the trace from a premise and makes the technique's attempt. Returns its cost, or 0 if it
 * fails or the search is halted. */
int prover_attempt(Prover *prover, Premise premise, int most_cost);
