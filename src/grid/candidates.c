#include "grid/candidates.h"

Candidates rivals_of_all(const Candidates *set)
{
    Candidates common = candidates_of(ALL_DIGITS, ALL_CELLS);
    FOR_EACH_CANDIDATE (member, set) {
        Candidates rivals = rivals_of(member);
        candidates_keep(&common, &rivals);
    }
    return common;
}

Candidates rivals_of_any(const Candidates *set)
{
    Candidates all = {0};
    FOR_EACH_CANDIDATE (member, set) {
        Candidates rivals = rivals_of(member);
        candidates_add_all(&all, &rivals);
    }
    return all;
}
