#include "grid/candidates.h"

Candidates rivals_of_all(const Position *pos, const Candidates *set)
{
    Candidates common = candidates_of(all_digits(pos), all_cells(pos));
    FOR_EACH_CANDIDATE (member, set) {
        Candidates rivals = rivals_of(pos, member);
        candidates_keep(&common, &rivals);
    }
    return common;
}

Candidates rivals_of_any(const Position *pos, const Candidates *set)
{
    Candidates all = {0};
    FOR_EACH_CANDIDATE (member, set) {
        Candidates rivals = rivals_of(pos, member);
        candidates_add_all(&all, &rivals);
    }
    return all;
}
