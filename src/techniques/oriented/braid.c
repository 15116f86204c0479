/* The order of a braid's links does not matter, so the search is over sets of right candidates.
 * Each single on the agenda is taken next or else barred for good, which meets each set once. */
#include "techniques/oriented/braid.h"

typedef struct {
    const Trial *start;
    Workspace *work;
    OrientedQuery query;
    OrientedChain *found;
    OrientedResult result;

    OrientedLink links[LONGEST_ORIENTED];
    Agenda agenda;
    bool barred[CANDIDATE_COUNT];
} Braiding;

/* NO_CANDIDATE if the truth is filled, or its last candidate is barred. */
static Candidate single_of(const Braiding *braiding, const Trial *trial, Constraint truth)
{
    if (trial_filled(trial, truth))
        return NO_CANDIDATE;
    Candidate last = trial_member(braiding->start, truth, bits_first(trial_options(trial, truth)));
    return braiding->barred[last] ? NO_CANDIDATE : last;
}

/* Returns a truth that this empties, or NO_CONSTRAINT. */
static Constraint fill(Braiding *braiding, Trial *trial, Candidate candidate)
{
    Agenda *agenda = &braiding->agenda;
    int from = agenda->count;
    trial_fill(trial, candidate, agenda);
    for (int i = from; i < agenda->count; i++)
        if (!trial->options[agenda->each[i]])
            return agenda->each[i];
    return NO_CONSTRAINT;
}

static void note_too_long(Braiding *braiding)
{
    if (braiding->result == ORIENTED_NONE)
        braiding->result = ORIENTED_TOO_LONG;
}

/* Takes all the singles at once, wave after wave. A braid needs a link for each wave at least. */
static bool within_reach(Braiding *braiding, const Trial *trial, int next, int waves)
{
    Agenda *agenda = &braiding->agenda;
    int count = agenda->count;
    Trial all = *trial;
    bool reached = false;
    for (; waves > 0 && !reached; waves--) {
        for (int end = agenda->count; next < end && !reached; next++) {
            Candidate single = single_of(braiding, &all, agenda->each[next]);
            reached = single != NO_CANDIDATE && fill(braiding, &all, single) != NO_CONSTRAINT;
        }
    }
    if (!reached && next < agenda->count)
        note_too_long(braiding);
    braiding->work->spent += (uint64_t)(trial->open_cells - all.open_cells);
    agenda->count = count;
    return reached;
}

/* The left candidate is a rival of the latest right one that has any in the truth. */
static Candidate left_of(const Braiding *braiding, int index)
{
    const Position *pos = trial_position(braiding->start);
    const OrientedLink *link = &braiding->links[index];
    for (int i = index - 1; i >= -1; i--) {
        Candidate source = i < 0 ? braiding->query.target : braiding->links[i].right;
        FOR_EACH_BIT (member, trial_options(braiding->start, link->truth))
            if (candidates_are_rivals(pos, source,
                                      trial_member(braiding->start, link->truth, member)))
                return trial_member(braiding->start, link->truth, member);
    }
    return NO_CANDIDATE;
}

static void record(Braiding *braiding, int length)
{
    braiding->found->length = length;
    for (int i = 0; i < length; i++) {
        braiding->found->links[i] = braiding->links[i];
        braiding->found->links[i].left = left_of(braiding, i);
    }
    braiding->result = ORIENTED_FOUND;
    braiding->query.longest = length <= braiding->query.enough ? 0 : length - 1;
}

static void choose_next(Braiding *braiding, const Trial *trial, int next, int length);

static void take(Braiding *braiding, const Trial *trial, Candidate candidate, int next, int length)
{
    int count = braiding->agenda.count;
    Trial after = *trial;
    Constraint emptied = fill(braiding, &after, candidate);
    if (!work_spend(braiding->work, 1)) {
        braiding->result = ORIENTED_STOPPED;
        braiding->query.longest = 0;
    } else if (emptied != NO_CONSTRAINT) {
        braiding->links[length] = (OrientedLink){.truth = emptied, .right = NO_RIGHT};
        record(braiding, length + 1);
    } else {
        choose_next(braiding, &after, next, length);
    }
    braiding->agenda.count = count;
}

static void choose_next(Braiding *braiding, const Trial *trial, int next, int length)
{
    enum {
        FEWEST_WORTH_A_BOUND = 2
    };
    uint16_t tried[CONSTRAINT_COUNT]; /* each is the last candidate of a different truth */
    int tried_count = 0;
    for (; next < braiding->agenda.count; next++) {
        Constraint truth = braiding->agenda.each[next];
        Candidate single = single_of(braiding, trial, truth);
        if (single == NO_CANDIDATE)
            continue;
        int room = braiding->query.longest - 1 - length;
        if (room <= 0) {
            note_too_long(braiding);
            break;
        }
        if (room >= FEWEST_WORTH_A_BOUND && !within_reach(braiding, trial, next, room))
            break;
        braiding->links[length] = (OrientedLink){.truth = truth, .right = single};
        take(braiding, trial, single, next + 1, length + 1);
        braiding->barred[single] = true;
        tried[tried_count++] = (uint16_t)single;
    }
    while (tried_count > 0)
        braiding->barred[tried[--tried_count]] = false;
}

OrientedResult braid_find(const Trial *start, Workspace *work, OrientedQuery query,
                          OrientedChain *chain)
{
    Braiding braiding = {
        .start = start, .work = work, .query = query, .found = chain, .result = ORIENTED_NONE};
    take(&braiding, start, query.target, 0, 0);
    return braiding.result;
}
