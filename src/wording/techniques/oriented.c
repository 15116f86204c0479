/* Oriented chains, whips and braids. The forums write them as Berthier does. */
#include "wording/wording.h"

/* Each link takes four parts: a node, its truth, a node, and what joins it to the next. */
enum {
    PARTS_PER_LINK = 4
};

typedef struct {
    Constraint truth;
    Candidates left, right; /* no right ones at the end of a whip */
} Link;

static int length_of(const Step *step)
{
    return step->witness.part_count / PARTS_PER_LINK + 1;
}

static Link link_at(const Step *step, int index)
{
    const Witness *witness = &step->witness;
    const Part *first = &witness->parts[index * PARTS_PER_LINK];
    return (Link){part_item(witness, first + 1, ITEM_CONSTRAINT, 0),
                  part_candidates(witness, first),
                  part_candidates(witness, first[1].role == ROLE_STRONG ? first + 2 : NULL)};
}

static Digits digits_of(const Candidates *candidates)
{
    return candidates_digits(candidates, ALL_CELLS);
}

static void say_forced(Text *out, const Link *link)
{
    if (candidates_empty(&link->right)) {
        say_truth_emptied(out, link->truth);
    } else if (constraint_is_cell(link->truth)) {
        SAY(out, constraint_words(link->truth).chars, " can only be ",
            digits_name(digits_of(&link->right)).chars);
    } else {
        SAY(out, constraint_words(link->truth).chars, " can only be in ",
            cells_words(candidates_cells(&link->right), "or").chars);
    }
}

static void say_oriented(Text *out, const Position *pos, const Step *step)
{
    text_put(out, "Suppose that ");
    say_one_holds(out, &step->eliminate);
    text_put(out, ". ");
    int length = length_of(step);
    if (length > 2)
        text_put(out, "Cross out what that rules out, and do so again after each result. ");
    for (int i = 0; i < length; i++) {
        text_put(out, i == 0           ? "Then "
                      : i + 1 < length ? "; "
                      : length > 2     ? "; and so "
                                       : ", and so ");
        Link link = link_at(step, i);
        say_forced(out, &link);
    }
    text_put(out, witness_part(&step->witness, ROLE_CONTRADICTION)
                      ? ". That cannot be, so "
                      : ". That conflicts with what was supposed, so ");
    say_conclusion(out, step);
}

/* Each link with all that its truth loses. */
static void write_if_then(Text *out, const Position *pos, const Step *step)
{
    text_put(out, "If ");
    say_one_holds(out, &step->eliminate);
    for (int i = 0; i < length_of(step); i++) {
        Link link = link_at(step, i);
        Candidates lost = constraint_candidates(link.truth, &pos->candidates);
        candidates_remove_all(&lost, &link.right);
        Cells cells = candidates_cells(&lost);
        SAY(out, i == 0 ? ", then " : "; then ", cells_words(cells, "and").chars,
            cells_count(cells) > 1 ? " are not " : " is not ",
            digits_words(digits_of(&lost), "or").chars, ", so ");
        if (candidates_empty(&link.right))
            say_truth_emptied(out, link.truth);
        else
            say_one_holds(out, &link.right);
    }
}

/* A node gives only what its truth's name leaves open: n5, c4, r78 or r1c4. */
static void write_value(Text *out, Constraint truth, const Candidates *node)
{
    Cells cells = candidates_cells(node);
    if (cells_empty(cells))
        text_put(out, ".");
    else if (constraint_is_cell(truth))
        SAY(out, "n", digits_name(digits_of(node)).chars);
    else if (house_is_box(constraint_house(truth)))
        text_put(out, cells_name(cells).chars);
    else
        text_put(out, houses_name(houses_meeting(cells) & ALL_LINES &
                                  ~house_bit(constraint_house(truth)))
                          .chars);
}

static void write_oriented(Text *out, const Position *pos, const Step *step, Notation notation)
{
    if (notation == NOTATION_IF_THEN) {
        write_if_then(out, pos, step);
        return;
    }
    text_add(out, "[%d]", length_of(step));
    for (int i = 0; i < length_of(step); i++) {
        Link link = link_at(step, i);
        text_put(out, i == 0 ? " " : " - ");
        if (constraint_is_cell(link.truth))
            SAY(out, constraint_name(link.truth).chars, "{");
        else
            SAY(out, house_name(constraint_house(link.truth)).chars, "n",
                digit_name(constraint_digit(link.truth)).chars, "{");
        write_value(out, link.truth, &link.left);
        text_put(out, " ");
        write_value(out, link.truth, &link.right);
        text_put(out, "}");
    }
}

const Wording oriented_wording = {say_oriented, write_oriented};
