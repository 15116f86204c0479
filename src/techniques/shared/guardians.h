/* What follows from "at least one of these candidates is true". Such guardians keep a pattern from
 * being impossible or ambiguous; nothing here depends on which. Several of them may be true. */
#pragma once

#include "techniques/finder.h"

/* From the simplest to the hardest. */
typedef enum {
    GUARDIAN_RIVALS, /* a rival of every guardian is false */
    GUARDIAN_LOCKED, /* a digit of the pattern is confined to the guardians' cells */
    GUARDIAN_SUBSET  /* the guardians act as one cell of a naked subset */
} GuardianRule;

typedef struct {
    GuardianRule rule;
    Candidates eliminate; /* open candidates, and at least one */

    Constraint links[2]; /* GUARDIAN_LOCKED: the confined digits */
    int link_count;

    House house; /* GUARDIAN_SUBSET: the real cells, and one digit more than they are */
    Cells cells;
    Digits digits;
} GuardianConclusion;

typedef void GuardianVisitor(void *context, const GuardianConclusion *conclusion);

/* Visits each conclusion of the three rules, the simplest rule first. Where a lone guardian is to
 * be placed, that is the caller's choice: GUARDIAN_RIVALS removes all its rivals. */
void guardians_conclude(const Position *pos, const Candidates *guardians, GuardianVisitor *visit,
                        void *context);

/* Adds the eliminations, the truths that the rule itself uses, and its witness: a STRONG part for
 * each link (its constraint), or one SET part (cells, digits and house). */
void guardians_add_conclusion(Step *step, const GuardianConclusion *conclusion);

/* What one guardian, if true, rules out along alternating chains of single candidates. It needs no
 * graph, so several can be kept at once, and a finder may hand it a position of its own making. */
typedef struct {
    Candidate guardian;
    Candidates ruled_out;

    /* For each candidate ruled out: the strong links on its shortest chain, and the true candidate
     * that ends it. For each true one: the false candidate before it, and the link between them. */
    uint8_t length[CANDIDATE_COUNT];
    int16_t false_by[CANDIDATE_COUNT], true_by[CANDIDATE_COUNT], link[CANDIDATE_COUNT];
} GuardianReach;

/* Follows at most `most_links` strong links, up to 255. */
void guardian_reach(const Position *pos, Candidate guardian, int most_links, GuardianReach *reach);

/* Adds the chain from the guardian to a candidate that it rules out, and its strong links as
 * truths: BRANCH, NODE, WEAK, NODE, and then STRONG, NODE, WEAK, NODE for each strong link. */
void guardian_add_chain(const Position *pos, Step *step, const GuardianReach *reach,
                        Candidate target);
