/* A cell keeps the digits that lie on some way through its automaton. */
#include <string.h>

#include "search/variant/learner/engine.h"

enum {
    LEADS_TO_END = 1,
    FOLLOWS_START = 2
};

/* Marks the states from which the end can be reached, with the cell at `place` held to `digits`. */
static void mark_ways_to_end(Learner *learner, const Automaton *automaton, int place, Values digits)
{
    uint8_t *reached = memset(learner->reached, 0, (size_t)automaton->state_count);
    reached[automaton->state_count - 1] = LEADS_TO_END;
    for (int at = automaton->cell_count - 1; at >= 0; at--) {
        Values allowed = at == place ? digits : learner->values[automaton->cells[at]];
        for (int i = automaton->first[at]; i < automaton->first[at + 1]; i++) {
            Transition each = automaton->transitions[i];
            reached[each.from] |= allowed & each.digits ? reached[each.to] : 0;
        }
    }
    reached[0] |= FOLLOWS_START;
}

bool propagate_automaton(Learner *learner, int index)
{
    const Automaton *automaton = &learner->model.rules->shapes.automata[index];
    uint8_t *reached = learner->reached;
    mark_ways_to_end(learner, automaton, -1, 0);
    for (int at = 0; at < automaton->cell_count; at++) {
        Values digits = learner->values[automaton->cells[at]], used = 0;
        for (int i = automaton->first[at]; i < automaton->first[at + 1]; i++) {
            Transition each = automaton->transitions[i];
            if (reached[each.from] & FOLLOWS_START && reached[each.to] && digits & each.digits) {
                reached[each.to] |= FOLLOWS_START;
                used |= digits & each.digits;
            }
        }
        if (!narrow(learner, automaton->cells[at], used | ~digits,
                    because(BY_AUTOMATON, index, at)))
            return false;
    }
    return true;
}

/* Follows every transition from the start, but for those that would open a way to the end. Their
 * digits must have been lost, and are to blame. */
void explain_automaton(Learner *learner, const Narrowing *narrowing, Values lost)
{
    const Automaton *automaton = &learner->model.rules->shapes.automata[narrowing->reason.index];
    int place = narrowing->reason.digit;
    uint8_t *reached = learner->reached;
    mark_ways_to_end(learner, automaton, place, lost);
    for (int at = 0; at < automaton->cell_count; at++) {
        Values barred = at == place ? ~lost : 0;
        const Transition *first = automaton->transitions + automaton->first[at];
        const Transition *end = automaton->transitions + automaton->first[at + 1];
        for (const Transition *each = first; each < end; each++)
            if (reached[each->from] & FOLLOWS_START && reached[each->to] & LEADS_TO_END)
                barred |= each->digits;
        for (const Transition *each = first; each < end; each++)
            if (each->digits & ~barred)
                reached[each->to] |= reached[each->from] & FOLLOWS_START;
        if (at != place)
            blame(learner, automaton->cells[at], barred);
    }
}
