/* Oriented chains, whips and braids. The forums write them as Berthier does. */
#include "wording/techniques/moves.h"
#include "wording/techniques/technique.h"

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

static void tell_link(Speech *out, Link link)
{
    if (candidates_empty(&link.right))
        say_then(out, say_truth_emptied(CLAUSE(out), link.truth));
    else if (constraint_is_cell(link.truth))
        say_only_digit(out, constraint_cell(link.truth), bits_first(digits_of(&link.right)));
    else
        say_only_places(out, constraint_digit(link.truth), constraint_house(link.truth),
                        candidates_cells(&link.right));
}

static void tell_oriented(Speech *out, const Position *pos, const Step *step)
{
    Speech moves = phrases_for(out);
    for (int i = 0; i < length_of(step); i++)
        tell_link(&moves, link_at(step, i));
    if (moves.count > 2)
        say_cross_out(out);
    tell_moves(out, say_one_holds(CLAUSE(out), &step->eliminate), moves);
    bool empties = witness_part(&step->witness, ROLE_CONTRADICTION);
    (empties ? say_cannot_be : say_conflicts_with_start)(out, conclusion_of(out, step));
}

/* Each link with all that its truth loses. */
static void write_if_then(Text *out, const Position *pos, const Step *step)
{
    Speech words = SPEECH_AT(pos);
    write_clause(out, "If ", say_one_holds(CLAUSE(&words), &step->eliminate));
    for (int i = 0; i < length_of(step); i++) {
        Link link = link_at(step, i);
        Candidates lost = open_members(pos, link.truth);
        candidates_remove_all(&lost, &link.right);
        write_clause(out, i == 0 ? ", then " : "; then ",
                     say_none_is(CLAUSE(&words), candidates_cells(&lost), digits_of(&lost)));
        write_clause(out, ", so ",
                     candidates_empty(&link.right) ? say_truth_emptied(CLAUSE(&words), link.truth)
                                                   : say_one_holds(CLAUSE(&words), &link.right));
    }
    speech_free(&words);
}

/* A node gives only what its truth's name leaves open: n5, c4, r78 or r1c4. */
static void write_value(const Position *pos, Text *out, Constraint truth, const Candidates *node)
{
    Cells cells = candidates_cells(node);
    if (cells_empty(cells))
        text_put(out, ".");
    else if (constraint_is_cell(truth))
        notate(out, "n{digits}", digits_of(node));
    else if (house_is_box(constraint_house(truth)))
        text_put(out, cells_name(cells).chars);
    else
        text_put(out, houses_name(houses_meeting(pos, cells) & ALL_LINES &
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
            notate(out, "{constraint}{", link.truth);
        else
            notate(out, "{house}n{digit}{", constraint_house(link.truth),
                   constraint_digit(link.truth));
        write_value(pos, out, link.truth, &link.left);
        text_put(out, " ");
        write_value(pos, out, link.truth, &link.right);
        text_put(out, "}");
    }
}

const Wording oriented_wording = {tell_oriented, write_oriented};
