#include "wording/barker.h"

#include <string.h>

#include "wording/claims.h"

void write_barker_sets(Text *out, const ConstraintList *sets)
{
    SetsByHouse sorted = sets_by_house(sets);
    int written = 0;
    text_put(out, "{");
    FOR_EACH_HOUSE (house, sorted.houses)
        notate(out,
               bits_count(sorted.digits[house]) > 1 ? "{}{house}({digits})" : "{}{house}{digits}",
               written++ ? " " : "", house, sorted.digits[house]);
    FOR_EACH_CELL (cell, sorted.cells)
        text_add(out, "%sn%d%d", written++ ? " " : "", cell_row(cell) + 1, cell_column(cell) + 1);
    text_put(out, "}");
}

static void write_counted(Text *out, const ConstraintList *sets, const char *noun)
{
    text_add(out, "%d %s%s ", sets->count, noun, sets->count == 1 ? "" : "s");
    write_barker_sets(out, sets);
}

static void write_triplets(Text *out, const char *kind, const Candidates *triplets)
{
    if (candidates_empty(triplets))
        return;
    notate(out, ", {}{}", kind, candidates_count(triplets) > 1 ? " triplets " : " triplet ");
    write_candidates(out, triplets);
}

void write_diagram(Text *out, const Position *pos, const Diagram *diagram)
{
    write_counted(out, &diagram->truths, "truth");
    text_put(out, ", ");
    write_counted(out, &diagram->links, "link");
    text_add(out, ", rank %d", diagram_rank(diagram));
    Overlaps overlaps = diagram_overlaps(pos, diagram);
    write_triplets(out, "base", &overlaps.base_triplets);
    write_triplets(out, "link", &overlaps.link_triplets);
}

void write_step_as_diagram(Text *out, const Position *pos, const Step *step)
{
    Diagram whole = diagram_of_step(pos, step);
    write_diagram(out, pos, &whole);
    if (diagram_rank(&whole) < 2 || candidates_count(&step->eliminate) < 2 ||
        !candidates_empty(&step->place))
        return;
    int highest = 0;
    FOR_EACH_CANDIDATE (target, &step->eliminate) {
        Step alone = *step;
        alone.eliminate = (Candidates){0};
        candidates_add(&alone.eliminate, target);
        Diagram own = diagram_of_step(pos, &alone);
        highest = diagram_rank(&own) > highest ? diagram_rank(&own) : highest;
    }
    if (highest < diagram_rank(&whole))
        text_add(out, "; rank %d for one target at a time", highest);
}

static unsigned read_numbers(const char **at)
{
    unsigned numbers = 0;
    for (; **at >= '1' && **at <= '9'; ++*at)
        numbers |= 1U << (**at - '1');
    return numbers;
}

static bool skip(const char **at, char wanted)
{
    bool found = **at == wanted || (wanted >= 'a' && **at == wanted - 'a' + 'A');
    *at += found;
    return found;
}

/* Each set is a kind, and two numbers: a row and a column for a cell, else a house and a digit. */
enum {
    KIND_CELL = 3
};

static bool add_sets(ConstraintList *sets, int kind, unsigned firsts, unsigned seconds)
{
    FOR_EACH_BIT (first, firsts)
        FOR_EACH_BIT (second, seconds)
            constraint_list_add(sets, kind == KIND_CELL
                                          ? cell_constraint(cell_at(first, second))
                                          : house_constraint(9 * kind + first, second));
    return firsts && seconds;
}

static bool read_word(const char **at, ConstraintList *sets)
{
    unsigned before = read_numbers(at);
    int kind = 0;
    while (!skip(at, "rcbn"[kind]))
        if (kind++ == KIND_CELL)
            return false;
    const char *start = *at;
    unsigned after = read_numbers(at);
    if (before)
        return kind == KIND_CELL ? add_sets(sets, kind, before, after)
                                 : add_sets(sets, kind, after, before);
    if (kind == 0 && skip(at, 'c'))
        return add_sets(sets, KIND_CELL, after, read_numbers(at));
    if (skip(at, '('))
        return add_sets(sets, kind, after, read_numbers(at)) && skip(at, ')');
    return *at == start + 2 && add_sets(sets, kind, 1U << (start[0] - '1'), 1U << (start[1] - '1'));
}

const char *read_sets(const char *text, ConstraintList *sets)
{
    for (text += strspn(text, SET_SEPARATORS); *text; text += strspn(text, SET_SEPARATORS)) {
        const char *word = text;
        if (!read_word(&text, sets) || (*text && !strchr(SET_SEPARATORS, *text)))
            return word;
    }
    return NULL;
}
