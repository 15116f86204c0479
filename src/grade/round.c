#include "grade/round.h"

bool round_find(Technique technique, const Position *pos, Workspace *work, Wanted wanted,
                StepList *scratch, Deductions *round)
{
    if (!technique_find(technique, pos, work, wanted, scratch))
        return false;
    *round = (Deductions){0};
    deductions_gather(round, scratch);
    step_list_truncate(scratch, 0);
    return true;
}
