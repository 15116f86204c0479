/* Broken Wing. Take an odd loop of one digit's candidates, with a house joining each to the next.
 * If those houses had no other place for the digit, it would be true and false by turns all the way
 * round, which an odd loop forbids. So one of those other places, the guardians, is true. A lone
 * one is placed. Otherwise a candidate is false if each guardian sees it, or rules it out along a
 * chain. */
#include "techniques/finder.h"
#include "techniques/shared/guardians.h"
#include "techniques/shared/templates.h"

enum {
    SHORTEST_LOOP = 5,
    LONGEST_LOOP = 9,
    MOST_GUARDIANS = 4,
    MOST_CHAIN_LINKS = 2
};

typedef struct {
    Position pos; /* with no other digit's candidates, so that chains keep to this one */
    StepSink *sink;
    Digit digit;
    bool chained;
    Cells rules_out[CELL_COUNT]; /* what each candidate would, as a guardian */

    int length;
    Cell cells[LONGEST_LOOP];
    House houses[LONGEST_LOOP]; /* each joins its cell to the next */
} LoopSearch;

typedef struct {
    int length;
    Houses houses;   /* that it has used */
    Cells available; /* for it to go on to */
    Cells guardians;
    Cells targets; /* that are still wanted, and that every guardian rules out */
} OpenLoop;

static Step *begin_loop(const LoopSearch *search, Cells guardians)
{
    Step *step = step_begin(search->sink);
    witness_begin(&step->witness, ROLE_LOOP, 0);
    for (int i = 0; i < search->length; i++) {
        witness_add(&step->witness, ITEM_CANDIDATE, candidate_at(search->cells[i], search->digit));
        step_write_truth(step, house_constraint(search->houses[i], search->digit));
    }
    step_write_places(step, ROLE_GUARDIANS, search->digit, guardians);
    return step;
}

static void submit_with_chains(const LoopSearch *search, const OpenLoop *loop)
{
    FOR_EACH_CELL (target, loop->targets) {
        Step *step = begin_loop(search, loop->guardians);
        step_eliminate(step, search->digit, cell_bit(target));
        FOR_EACH_CELL (guardian, loop->guardians) {
            GuardianReach reach;
            guardian_reach(&search->pos, candidate_at(guardian, search->digit), MOST_CHAIN_LINKS,
                           &reach);
            guardian_add_chain(&search->pos, step, &reach, candidate_at(target, search->digit));
        }
        step_submit(search->sink, step);
    }
}

/* Its guardians cannot be none, since the position has a solution. */
static void submit_loop(const LoopSearch *search, const OpenLoop *loop)
{
    Step *step = begin_loop(search, loop->guardians);
    if (cells_count(loop->guardians) == 1)
        step_place(step, candidate_at(cells_first(loop->guardians), search->digit));
    else
        step_eliminate(step, search->digit, cells_seeing_all(loop->guardians));
    step_submit(search->sink, step);
}

/* False if the loop can no longer give anything. */
static bool add_guardians(const LoopSearch *search, OpenLoop *loop, Cells added)
{
    loop->guardians |= added;
    int count = cells_count(loop->guardians);
    if (count > MOST_GUARDIANS)
        return false;
    FOR_EACH_CELL (guardian, added)
        loop->targets &= search->rules_out[guardian];
    return count <= 1 || !cells_empty(loop->targets);
}

static void extend(LoopSearch *search, const OpenLoop *loop)
{
    if (!work_spend(search->sink->work, 1))
        return;
    Cell from = search->cells[loop->length - 1];
    Cells wanted = loop->length == search->length ? cell_bit(search->cells[0]) : loop->available;
    if (loop->length == search->length - 1)
        wanted &= peers_of(search->cells[0]);
    FOR_EACH_HOUSE (house, houses_of(from) & ~loop->houses) {
        Cells others = places_in(&search->pos, house, search->digit) & ~cell_bit(from);
        FOR_EACH_CELL (next, others & wanted) {
            OpenLoop grown = {loop->length + 1, loop->houses | house_bit(house),
                              loop->available & ~cell_bit(next), loop->guardians, loop->targets};
            if (!add_guardians(search, &grown, others & ~cell_bit(next)))
                continue;
            search->houses[loop->length - 1] = house;
            search->cells[loop->length % search->length] = next;
            if (loop->length < search->length)
                extend(search, &grown);
            else if (!search->chained)
                submit_loop(search, &grown);
            else if (cells_count(grown.guardians) != 1)
                submit_with_chains(search, &grown);
        }
    }
}

static void search_digit(LoopSearch *search, Cells targets)
{
    Cells places = cells_with(&search->pos, search->digit);
    FOR_EACH_CELL (cell, places) {
        GuardianReach reach;
        guardian_reach(&search->pos, candidate_at(cell, search->digit),
                       search->chained ? MOST_CHAIN_LINKS : 0, &reach);
        search->rules_out[cell] = reach.ruled_out.with[search->digit];
    }
    for (search->length = SHORTEST_LOOP; search->length <= LONGEST_LOOP; search->length += 2) {
        OpenLoop loop = {1, 0, places, NO_CELLS,
                         targets & ~search->sink->eliminated.with[search->digit]};
        FOR_EACH_CELL (start, places) {
            search->cells[0] = start;
            loop.available &= ~cell_bit(start);
            extend(search, &loop);
        }
    }
}

Search find_broken_wing(const Position *pos, Workspace *work, StepSink *sink)
{
    const Templates *templates = templates_at(pos, work);
    if (!templates)
        return SEARCH_STOP;
    for (int chained = 0; chained <= 1; chained++) {
        for (Digit digit = 0; digit < DIGIT_COUNT && !work->halted; digit++) {
            /* Even a placement rules out something, and only what is in no template can go. */
            Cells targets =
                templates->of[digit].in_none & ~cells_seeing_any(sink->placed.with[digit]);
            if (cells_within(targets, sink->eliminated.with[digit]))
                continue;
            LoopSearch search = {.pos = *pos, .sink = sink, .digit = digit, .chained = chained};
            Candidates other_digits = pos->candidates;
            other_digits.with[digit] = NO_CELLS;
            position_eliminate_all(&search.pos, &other_digits);
            search_digit(&search, targets);
        }
    }
    return SEARCH_CONTINUE;
}
