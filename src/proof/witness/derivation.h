/* Replays the derivation in a witness; derivation.c gives the layout. */
#pragma once

#include "proof/proof.h"

typedef enum {
    FORM_CONTRADICTION,
    FORM_VERITY, /* the cases are a constraint's candidates */
    FORM_DILEMMA /* the cases are a candidate's two states */
} DerivationForm;

/* What a derivation made use of, so that each technique can refuse what it does not allow. */
typedef struct {
    DerivationForm form;
    int nesting;
    bool locks;
    ConstraintList truths;
} Replay;

/* Confirms that the parts from `first` to the last give the step's deductions from exactly its
 * truths. */
Fault derivation_replay(const Position *pos, const Step *step, int first, Replay *seen);
