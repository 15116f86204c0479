#include "path/citing.h"

#include "proof/proof.h"

/* Each clue costs a check of the whole step, and nobody reads the clues of a huge net. */
enum {
    MOST_PARTS_TO_REVISE = 100
};

void cite_only_needed(const Position *start, StepList *steps, bool is_path)
{
    Position pos = *start;
    for (int i = 0; i < steps->count; i++) {
        Step *step = &steps->each[i];
        FOR_EACH_CLUE (clue, &step->clues) {
            if (step->witness.part_count > MOST_PARTS_TO_REVISE)
                break;
            clue_set_remove(&step->clues, clue);
            if (proof_check(&pos, step))
                step_cite(step, clue);
        }
        if (is_path)
            step_apply(step, &pos);
    }
}
