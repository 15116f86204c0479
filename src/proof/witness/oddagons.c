/* The Tridagon and the Bivalue Oddagon: PATTERN (cells, in order for a loop, and digits), then
 * GUARDIANS (candidates), and then one of these.
 *
 *     nothing     the guardians alone give the deductions
 *     SET         cells, digits and a house: a naked subset with the guardians as one more cell
 *     branches    one from the target, ending in a contradiction; or one from each guardian
 *
 * A branch is ASSUME_TRUE (a candidate), any number of TRUE (a constraint, and all that is left of
 * it, perhaps with more of its own), and perhaps CONTRADICTION (a constraint). With no constraint,
 * those two speak of the guardians.
 */
#include "proof/layout.h"
#include "proof/witness/guardians.h"

/* clang-format off */
#define PATTERN_ROWS \
    {ROLE_PATTERN, PART_ONCE, .cells = MANY, .digits = MANY}, \
    {ROLE_GUARDIANS, PART_ONCE, .candidates = MANY}
/* clang-format on */

/* The part after the guardians decides which layout the rest must have. */
static Fault check_layout(const Step *step)
{
    static const PartLayout with_branches[] = {
        PATTERN_ROWS,
        {ROLE_ASSUME_TRUE, PART_MIXED, .candidates = 1},
        {ROLE_TRUE, PART_MIXED, .candidates = MANY, .constraints = 1},
        {ROLE_CONTRADICTION, PART_MIXED, .constraints = 1},
        {0}};
    static const PartLayout without[] = {
        PATTERN_ROWS, {ROLE_SET, PART_OPTIONAL, .cells = MANY, .houses = 1, .digits = MANY}, {0}};
    const Witness *witness = &step->witness;
    bool branches = witness->part_count > 2 && witness->parts[2].role == ROLE_ASSUME_TRUE;
    return layout_check(step, branches ? with_branches : without);
}

typedef struct {
    const Position *pos;
    const Step *step;
    Candidates guardians;
    ConstraintList truths;
    bool used_guardians;
} Argument;

static Candidates left_of(Argument *argument, const Part *part, const Candidates *live)
{
    Constraint truth = part_item(&argument->step->witness, part, ITEM_CONSTRAINT, 0);
    if (truth == NO_ITEM) {
        argument->used_guardians = true;
        return candidates_both(&argument->guardians, live);
    }
    constraint_list_add(&argument->truths, truth);
    return constraint_candidates(truth, live);
}

/* Replays the branch that `part` starts. A contradiction leaves nothing live. */
static Fault replay_branch(Argument *argument, const Part *part, Candidate assumed,
                           Candidates *live)
{
    const Witness *witness = &argument->step->witness;
    Candidates struck = rivals_of(assumed);
    *live = candidates_either(&argument->pos->candidates, &argument->pos->placed);
    candidates_remove_all(live, &struck);
    while ((part = witness_next_part(witness, ANY_ROLE, part)) && part->role != ROLE_ASSUME_TRUE) {
        Candidates left = left_of(argument, part, live);
        Candidates members = left_of(argument, part, &argument->pos->candidates);
        Candidates listed = part_candidates(witness, part);
        if (part->role != (candidates_empty(&listed) ? ROLE_CONTRADICTION : ROLE_TRUE) ||
            !candidates_within(&left, &listed) || !candidates_within(&listed, &members))
            return "has a chain that does not replay";
        struck = rivals_of_all(&listed);
        if (!candidates_meet(&struck, live))
            return "has a link that rules out nothing new";
        candidates_remove_all(live, &struck);
    }
    return NULL;
}

static Fault check_branches(Argument *argument)
{
    const Step *step = argument->step;
    bool is_whip = witness_count(&step->witness, ROLE_ASSUME_TRUE) == 1;
    Candidates assumptions = {0};
    FOR_EACH_PART (part, &step->witness, ROLE_ASSUME_TRUE) {
        Candidate assumed = part_item(&step->witness, part, ITEM_CANDIDATE, 0);
        if (assumed == NO_ITEM || candidates_has(&assumptions, assumed))
            return "has a branch with no assumption of its own";
        candidates_add(&assumptions, assumed);
        Candidates live;
        Fault fault = replay_branch(argument, part, assumed, &live);
        if (fault)
            return fault;
        if (is_whip ? !candidates_empty(&live) : candidates_meet(&live, &step->eliminate))
            return "has a branch that stops short";
    }
    bool complete =
        is_whip ? argument->used_guardians && candidates_equal(&assumptions, &step->eliminate)
                : candidates_equal(&assumptions, &argument->guardians);
    return complete && candidates_empty(&step->place)
               ? NULL
               : "has branches that do not rest on all its guardians";
}

static Fault check_guardians(const Position *pos, const Step *step, int digit_count)
{
    Fault fault = check_layout(step);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    WitnessSet pattern = witness_set(witness, ROLE_PATTERN);
    if (bits_count(pattern.digits) != digit_count || !cells_within(pattern.cells, pos->open))
        return "lacks a pattern of open cells with the right number of digits";

    Argument argument = {
        pos, step, .guardians = candidates_in(pos, ALL_DIGITS & ~pattern.digits, pattern.cells)};
    if (candidates_empty(&argument.guardians) ||
        !proof_lists(step, ROLE_GUARDIANS, &argument.guardians))
        return "misstates its guardians";
    constraint_list_add_cells(&argument.truths, pattern.cells);

    if (witness_part(witness, ROLE_ASSUME_TRUE))
        fault = check_branches(&argument);
    else if (witness_part(witness, ROLE_SET))
        fault = guardians_check_subset(pos, step, &argument.guardians, &argument.truths);
    else
        fault = guardians_check_rivals(pos, step, &argument.guardians);
    if (!fault && !proof_truths_are(step, &argument.truths))
        fault = "names other truths than its argument uses";
    return fault;
}

Fault check_tridagon(const Position *pos, const Step *step)
{
    Cells cells = witness_cells(&step->witness, ROLE_PATTERN);
    Houses houses = houses_meeting(cells);
    if (bits_count(houses & ALL_BOXES) != 4 || bits_count(houses & ALL_ROWS) != 6 ||
        bits_count(houses & ALL_COLUMNS) != 6)
        return "does not lie in a rectangle of four boxes";
    int inversions = 0;
    FOR_EACH_HOUSE (box, houses & ALL_BOXES) {
        Cells diagonal = cells & house_cells(box);
        if (cells_count(diagonal) != 3 || bits_count(houses_meeting(diagonal) & ALL_LINES) != 6)
            return "has a box without three cells on different lines";
        FOR_EACH_CELL_PAIR (a, b, diagonal)
            inversions += cell_column(a) > cell_column(b);
    }
    return inversions % 2 ? check_guardians(pos, step, 3)
                          : "has diagonals that three digits can fill";
}

Fault check_bivalue_oddagon(const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *loop = witness_part(witness, ROLE_PATTERN);
    int length = part_count(witness, loop, ITEM_CELL);
    if (length < 5 || length % 2 == 0 || cells_count(part_cells(witness, loop)) != length)
        return "lacks an odd loop of five or more cells";
    for (int i = 0; i < length; i++)
        if (!cell_sees(part_item(witness, loop, ITEM_CELL, i),
                       part_item(witness, loop, ITEM_CELL, (i + 1) % length)))
            return "has a cell that does not see the next";
    return check_guardians(pos, step, 2);
}
