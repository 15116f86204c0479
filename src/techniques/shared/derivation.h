/* Follows an assumption while keeping the reason for every fact, and prunes the record to what the
 * conclusion uses. Nets, Nishio, Bowman Bingo, tables and trial and error all write their witnesses
 * with it; they differ in the truths, rules and nesting that they allow it. */
#pragma once

#include "techniques/finder.h"
#include "techniques/shared/probe.h"

/* A candidate being true, or being false. */
typedef struct {
    Candidate candidate;
    bool holds;
} Claim;

static inline Claim claim_opposite(Claim claim)
{
    return (Claim){claim.candidate, !claim.holds};
}

/* As trial_assume or trial_deny. */
static inline bool claim_follow(Trial *trial, Claim claim)
{
    return claim.holds ? trial_assume(trial, claim.candidate) : trial_deny(trial, claim.candidate);
}

static inline bool claim_settled(const Trial *trial, Claim claim)
{
    return claim.holds ? trial_holds(trial, claim.candidate)
                       : !trial_allows(trial, claim.candidate);
}

/* What a branch must reach, unless it meets a contradiction. With none, it must meet one. */
typedef struct {
    const Claim *each;
    int count;
} Aims;

typedef struct Derivation Derivation;

/* In scratch memory; NULL if that ran out. The prober supplies the rules. */
Derivation *derivation_new(Prober *prober);

/* Empties the record. The trial must last as long as branches are added. */
void derivation_begin(Derivation *derivation, const Trial *start);

/* The branches to come are the candidates of a truth, or else the two states of a candidate. */
void derivation_add_cases(Derivation *derivation, Constraint truth, Candidate either);

/* False if the branch gets stuck, and the record is then of no use. */
bool derivation_add_branch(Derivation *derivation, Claim assumption, Aims aims, int nesting);

#if GENERAL_BUILD
/* A tie's effect, or else a truth that has one member left or none. */
typedef struct {
    struct Tie *tie;
    Constraint truth;
} Inference;

/* A branch that makes just these inferences, of which the last must be a contradiction. */
bool derivation_add_chain(Derivation *derivation, Candidate target, const Inference *chain);

/* A branch that refutes the target with inner nets of any depth, which the blame chooses. */
struct Blame;
bool derivation_add_deep_net(Derivation *derivation, Candidate target, struct Blame *blame);
#endif

const TruthSet *derivation_truths(const Derivation *derivation);
int derivation_length(const Derivation *derivation);

/* Appends the record to a step's truths and witness. */
void derivation_write(const Derivation *derivation, Step *step);
