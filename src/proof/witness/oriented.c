/* An oriented chain is its links in order. Each is
 *
 *     node     the left candidate
 *     strong   the truth
 *     node     the right candidate, or in a g-whip a group of them
 *
 * with a `weak` part between links: the constraint that joins a right node to the next left one.
 * In a braid, an empty `branch` part stands there when the left candidate hangs on an earlier link
 * or on the target. The last link of a whip or a braid is a node and a `contradiction`: the truth.
 * The targets are the step's eliminations. */
#include "proof/proof.h"

enum {
    ALLOW_T = 1,
    ALLOW_Z = 2,
    ALLOW_GROUPS = 4,
    ALLOW_BRANCHES = 8,
    OPEN_END = 16,
    WHIP = ALLOW_T | ALLOW_Z | OPEN_END
};

static const unsigned forms[TECHNIQUE_COUNT] = {
    [TECHNIQUE_XYT_CHAIN] = ALLOW_T,
    [TECHNIQUE_XYZ_CHAIN] = ALLOW_Z,
    [TECHNIQUE_XYZT_CHAIN] = ALLOW_Z | ALLOW_T,
    [TECHNIQUE_HXYT_CHAIN] = ALLOW_T,
    [TECHNIQUE_HXYZ_CHAIN] = ALLOW_Z,
    [TECHNIQUE_HXYZT_CHAIN] = ALLOW_Z | ALLOW_T,
    [TECHNIQUE_NRCT_CHAIN] = ALLOW_T,
    [TECHNIQUE_NRCZ_CHAIN] = ALLOW_Z,
    [TECHNIQUE_NRCZT_CHAIN] = ALLOW_Z | ALLOW_T,
    [TECHNIQUE_WHIP] = WHIP,
    [TECHNIQUE_G_WHIP] = WHIP | ALLOW_GROUPS,
    [TECHNIQUE_BRAID] = WHIP | ALLOW_BRANCHES,
};

typedef struct {
    const Position *pos;
    const Witness *witness;
    unsigned form;
    int at; /* the next part */

    Candidates near_targets; /* rivals of every target */
    Candidates near_rights;  /* rivals of some right node so far */
    Candidates right;        /* the latest */
    Candidates used;         /* the targets, and the nodes other than groups */
    ConstraintList truths;
    bool ended;
} Walk;

static const Part *take(Walk *walk, Role role)
{
    return witness_take(walk->witness, &walk->at, role, 0);
}

static int only_item(const Walk *walk, const Part *part, ItemKind kind)
{
    return part && part->item_count == 1 ? part_item(walk->witness, part, kind, 0) : NO_ITEM;
}

static bool use_once(Walk *walk, Candidate candidate)
{
    bool is_new = !candidates_has(&walk->used, candidate);
    candidates_add(&walk->used, candidate);
    return is_new;
}

static Fault check_left(Walk *walk, const Part *weak, const Part *branch, Candidate left)
{
    if (!(walk->form & ALLOW_BRANCHES) && !use_once(walk, left))
        return "uses a candidate twice";
    if (!weak) {
        bool hangs = candidates_has(&walk->near_targets, left) ||
                     (branch && candidates_has(&walk->near_rights, left));
        return hangs ? NULL : "has a left candidate that nothing rules out";
    }
    if (GENERAL_BUILD && weak->item_count == 0) {
        Candidates rivals = rivals_of_all(walk->pos, &walk->right);
        return candidates_has(&rivals, left) ? NULL
                                             : "has a weak link that does not join its nodes";
    }
    Constraint link = only_item(walk, weak, ITEM_CONSTRAINT);
    if (link == NO_ITEM)
        return "has a weak link without its constraint";
    Candidates linked = open_members(walk->pos, link);
    if (!candidates_has(&linked, left) || !candidates_within(&walk->right, &linked) ||
        candidates_has(&walk->right, left))
        return "has a weak link that does not join its nodes";
    return NULL;
}

static Fault read_right(Walk *walk, const Candidates *others)
{
    const Part *node = take(walk, ROLE_NODE);
    walk->right = part_candidates(walk->witness, node);
    int size = candidates_count(&walk->right);
    if (size == 0 || size != node->item_count || !candidates_within(&walk->right, others))
        return "has a right node outside its truth";
    if (size == 1)
        return use_once(walk, candidates_first(&walk->right)) ? NULL : "uses a candidate twice";
    bool in_a_segment = bits_count(houses_holding(walk->pos, candidates_cells(&walk->right))) == 2;
    return walk->form & ALLOW_GROUPS && in_a_segment ? NULL : "has a group that it may not use";
}

static Fault check_link(Walk *walk)
{
    bool is_first = walk->at == 0;
    const Part *weak = is_first ? NULL : take(walk, ROLE_WEAK);
    const Part *branch =
        is_first || weak || !(walk->form & ALLOW_BRANCHES) ? NULL : take(walk, ROLE_BRANCH);
    if (!is_first && !weak && (!branch || branch->item_count))
        return "has links that are not joined";
    Candidate left = only_item(walk, take(walk, ROLE_NODE), ITEM_CANDIDATE);
    const Part *strong = take(walk, ROLE_STRONG);
    walk->ended = !strong;
    Constraint truth =
        only_item(walk, strong ? strong : take(walk, ROLE_CONTRADICTION), ITEM_CONSTRAINT);
    if (left == NO_ITEM || truth == NO_ITEM || !position_has(walk->pos, left) ||
        !constraint_has(walk->pos, truth, left))
        return "has a link without a left candidate in its truth";
    constraint_list_add(&walk->truths, truth);

    Candidates others = open_members(walk->pos, truth);
    candidates_remove(&others, left);
    Fault fault = check_left(walk, weak, branch, left);
    if (!fault && strong)
        fault = read_right(walk, &others);
    if (fault)
        return fault;
    if (strong)
        candidates_remove_all(&others, &walk->right);
    if (walk->form & ALLOW_T)
        candidates_remove_all(&others, &walk->near_rights);
    if (walk->form & ALLOW_Z)
        candidates_remove_all(&others, &walk->near_targets);
    Candidates rivals = rivals_of_all(walk->pos, &walk->right);
    candidates_add_all(&walk->near_rights, &rivals);
    return candidates_empty(&others) ? NULL : "has a candidate with no excuse";
}

Fault check_oriented_chain(const Position *pos, const Step *step)
{
    unsigned form = forms[step->technique];
    if (!candidates_empty(&step->place))
        return "places a digit";
    Walk walk = {pos, &step->witness, form, .near_targets = rivals_of_all(pos, &step->eliminate),
                 .used = step->eliminate};
    do {
        Fault fault = check_link(&walk);
        if (fault)
            return fault;
    } while (!walk.ended && walk.at < step->witness.part_count);

    if (walk.at < step->witness.part_count || walk.ended != ((form & OPEN_END) != 0))
        return "does not end as its kind of chain must";
    if (!walk.ended && !candidates_within(&walk.right, &walk.near_targets))
        return "does not end on a rival of its targets";
    return proof_truths_are(step, &walk.truths) ? NULL : "names other truths than its links";
}

Fault check_hidden_chain(const Position *pos, const Step *step)
{
    Houses houses = 0;
    for (int i = 0; i < step->truths.count; i++)
        houses |= constraint_is_cell(step->truths.each[i])
                      ? ALL_HOUSES
                      : house_bit(constraint_house(step->truths.each[i]));
    if (houses & ~ALL_ROWS && houses & ~ALL_COLUMNS)
        return "does not keep to rows or to columns";
    return check_oriented_chain(pos, step);
}
