#include "generate/minimise.h"

#include "grid/candidates.h"
#include "search/query.h"

bool generate_minimise_marks(Digits allowed[CELL_COUNT], Random *random, const Monitor *monitor)
{
    Candidate eliminated[CANDIDATE_COUNT];
    int count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit, ALL_DIGITS & ~allowed[cell])
            eliminated[count++] = candidate_at(cell, digit);

    for (int tried = 0; count > 0; tried++) {
        int pick = random_below(random, count);
        Candidate candidate = eliminated[pick];
        eliminated[pick] = eliminated[--count];

        /* Any solution that giving it back would add must use it. */
        Node trial;
        node_from_marks(&trial, allowed);
        trial.cells[candidate_cell(candidate)] = digit_bit(candidate_digit(candidate));
        Reply reply;
        search_query(&trial, &(Query){.limit = 1, .any = true, .monitor = monitor}, &reply);
        if (reply.status != NONET_OK || !monitor_continue(monitor, tried))
            return false;
        if (!reply.found)
            allowed[candidate_cell(candidate)] |= digit_bit(candidate_digit(candidate));
    }
    return true;
}
