/* A cluster is a connected set of candidates in two colours, of which one is all true and the other
 * all false. Every colouring technique starts from the clusters of a position. */
#pragma once

#include "techniques/finder.h"

/* How a colour passes from one candidate to another. Each way includes those before it. */
typedef enum {
    SPREAD_BY_HOUSES,     /* a digit's only two places in a house are opposite */
    SPREAD_BY_CELLS,      /* so are a cell's only two digits */
    SPREAD_BY_EQUIVALENCE /* two candidates that each complete the same group are alike */
} Spread;

typedef struct {
    Candidate candidate;
    int color;

    /* Where its colour came from, and through which constraint of that candidate. An equivalence
     * also has `twin`, the constraint of its own. What does not apply is -1. */
    Candidate source;
    Constraint through, twin;
} ClusterMember;

typedef struct {
    Candidates colors[2];
    Candidates seen[2]; /* each colour's open rivals; of its own digit only, if spread by houses */
    const ClusterMember *members;
    int member_count;
} Cluster;

typedef struct {
    Cluster *each;
    int count;
} Clusters;

/* Shared at a position. On NULL, return SEARCH_STOP. */
const Clusters *clusters_at(const Position *pos, Workspace *work, Spread spread);

/* The rule of Weak Colors and X-Colors, for one cluster. */
void try_bonus_colors(const Position *pos, StepSink *sink, const Cluster *cluster);

/* Lists the colours as the step's cluster `number`, starting with `first_color`, and names the
 * truths that join them. */
void cluster_add_to_step(Step *step, const Cluster *cluster, int number, int first_color);
