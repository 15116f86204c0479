/* Colourings. Each cluster is two COLOR parts, which hold candidates and are numbered from 0. The
 * step's truths must connect a cluster, as pairs with one candidate of each colour.
 *
 * With one cluster there may follow:
 * - EQUIVALENT parts, each with a colour's number, two of its candidates, and a constraint of each
 *   that are otherwise the same. They connect the cluster too.
 * - BONUS parts in order, each with a colour's number, a candidate, and the constraint in which
 * that colour leaves no other.
 * - A CONTRADICTION part, with a constraint in which colour 0 appears twice or leaves nothing.
 *
 * With several there follow bridges, each NODE, WEAK, NODE, with a BRANCH between each two. They
 * lead from colour 1 to colour 2, from 3 to 4, and so on. One more may lead from the last to 1. */
#include "proof/layout.h"

typedef struct {
    const Position *pos;
    const Step *step;
    const Witness *witness;
    ConstraintList used; /* the truths that the witness has called on */
} Reading;

static const PartLayout lone_layout[] = {
    {ROLE_COLOR, PART_ONCE, INDEX_COUNTS, .candidates = MANY},
    {ROLE_COLOR, PART_ONCE, INDEX_COUNTS, .candidates = MANY},
    {ROLE_EQUIVALENT, PART_REPEATED, INDEX_OWN, .candidates = 2, .constraints = 2},
    {ROLE_BONUS, PART_REPEATED, INDEX_OWN, .candidates = 1, .constraints = 1},
    {ROLE_CONTRADICTION, PART_OPTIONAL, .constraints = 1},
    {0}};

static const PartLayout linked_layout[] = {
    {ROLE_COLOR, PART_REPEATED, INDEX_COUNTS, .candidates = MANY},
    {ROLE_NODE, PART_MIXED, .candidates = 1},
    {ROLE_WEAK, PART_MIXED, .constraints = 1},
    {ROLE_BRANCH, PART_MIXED, .index = INDEX_ZERO},
    {0}};

enum {
    PARTS_PER_BRIDGE = 4 /* with the branch between it and the next */
};

static bool holds(const Reading *reading, const Part *part, int candidates, int constraints)
{
    return part_count(reading->witness, part, ITEM_CANDIDATE) == candidates &&
           part_count(reading->witness, part, ITEM_CONSTRAINT) == constraints;
}

static Fault check_equivalence(Reading *reading, const Part *part, const Candidates colors[2])
{
    if (part->index > 1 || !holds(reading, part, 2, 2))
        return "has a malformed equivalence";
    Candidates groups[2];
    for (int i = 0; i < 2; i++) {
        Candidate candidate = part_item(reading->witness, part, ITEM_CANDIDATE, i);
        Constraint constraint = part_item(reading->witness, part, ITEM_CONSTRAINT, i);
        groups[i] = open_members(reading->pos, constraint);
        if (!candidates_has(&colors[part->index], candidate) ||
            !candidates_has(&groups[i], candidate))
            return "has an equivalence outside its colour or its houses";
        candidates_remove(&groups[i], candidate);
        constraint_list_add(&reading->used, constraint);
    }
    Candidates both = part_candidates(reading->witness, part);
    for (const Part *earlier = part - 1; earlier->role == ROLE_EQUIVALENT; earlier--) {
        Candidates known = part_candidates(reading->witness, earlier);
        if (candidates_equal(&known, &both))
            return "has the same equivalence twice";
    }
    bool real = candidates_count(&both) == 2 && candidates_count(&groups[0]) > 1 &&
                candidates_equal(&groups[0], &groups[1]);
    return real ? NULL : "has an equivalence whose houses do not share a group";
}

/* Adds to `reached` whatever one truth or equivalence joins to it. */
static void spread(Reading *reading, const Candidates colors[2], Candidates *reached)
{
    const ConstraintList *truths = &reading->step->truths;
    for (int i = 0; i < truths->count; i++) {
        Candidates pair = open_members(reading->pos, truths->each[i]);
        if (candidates_meet(&pair, reached) && candidates_count(&pair) == 2 &&
            candidates_meet(&pair, &colors[0]) && candidates_meet(&pair, &colors[1])) {
            candidates_add_all(reached, &pair);
            constraint_list_add(&reading->used, truths->each[i]);
        }
    }
    FOR_EACH_PART (part, reading->witness, ROLE_EQUIVALENT) {
        Candidates alike = part_candidates(reading->witness, part);
        if (candidates_meet(&alike, reached))
            candidates_add_all(reached, &alike);
    }
}

static Fault read_cluster(Reading *reading, int number, Candidates colors[2])
{
    colors[0] = part_candidates(reading->witness, &reading->witness->parts[2 * number]);
    colors[1] = part_candidates(reading->witness, &reading->witness->parts[2 * number + 1]);
    if (candidates_empty(&colors[0]) || candidates_empty(&colors[1]) ||
        candidates_meet(&colors[0], &colors[1]))
        return "lacks two separate colours for a cluster";
    FOR_EACH_PART (part, reading->witness, ROLE_EQUIVALENT) {
        Fault fault = check_equivalence(reading, part, colors);
        if (fault)
            return fault;
    }
    Candidates reached = {0};
    candidates_add(&reached, candidates_first(&colors[0]));
    for (int before = 0; before < candidates_count(&reached);) {
        before = candidates_count(&reached);
        spread(reading, colors, &reached);
    }
    bool connected =
        candidates_within(&colors[0], &reached) && candidates_within(&colors[1], &reached);
    return connected ? NULL : "has a colour that its truths do not give";
}

/* What a technique with one cluster may do. */
typedef enum {
    RULE_TRAP = 1,
    RULE_CLASH = 2,
    RULE_EMPTYING = 4,
    RULE_EQUIVALENCE = 8,
    RULE_BONUS = 16,
    RULE_POOLING = 32,
    EVERY_CONCLUSION = RULE_TRAP | RULE_CLASH | RULE_EMPTYING
} ColorRule;

static const unsigned rules_of[TECHNIQUE_COUNT] = {
    [TECHNIQUE_COLOR_TRAP] = RULE_TRAP,
    [TECHNIQUE_COLOR_WRAP] = RULE_CLASH,
    [TECHNIQUE_WEAK_COLORS] = EVERY_CONCLUSION | RULE_BONUS,
    [TECHNIQUE_X_COLORS] = EVERY_CONCLUSION | RULE_BONUS | RULE_POOLING,
    [TECHNIQUE_MEDUSA] = EVERY_CONCLUSION,
    [TECHNIQUE_EQUIVALENCE_MARKS] = EVERY_CONCLUSION | RULE_EQUIVALENCE,
};

static Fault add_bonus(Reading *reading, const Part *part, Candidates colors[2], bool pooling)
{
    if (part->index > 1 || !holds(reading, part, 1, 1))
        return "has a malformed bonus cell";
    Candidates *color = &colors[part->index];
    Candidate bonus = part_item(reading->witness, part, ITEM_CANDIDATE, 0);
    Constraint constraint = part_item(reading->witness, part, ITEM_CONSTRAINT, 0);
    Candidates others = open_members(reading->pos, constraint);
    if (!candidates_has(&others, bonus) || candidates_has(color, bonus))
        return "has a bonus cell that is outside its house, or not new";
    candidates_remove(&others, bonus);
    Candidates seen = rivals_of_any(reading->pos, color);
    Candidates seeing = rivals_of_all(reading->pos, &others);
    if (pooling ? !candidates_within(&others, &seen) : !candidates_meet(color, &seeing))
        return "has a bonus cell that its colour does not force";
    candidates_add(color, bonus);
    constraint_list_add(&reading->used, constraint);
    return NULL;
}

static Fault check_contradiction(Reading *reading, const Part *part, const Candidates *color,
                                 unsigned rules)
{
    if (!holds(reading, part, 0, 1))
        return "has a malformed contradiction";
    Constraint broken = part_item(reading->witness, part, ITEM_CONSTRAINT, 0);
    if (constraint_count_in(reading->pos, broken, color) > 1 && (rules & RULE_CLASH))
        return NULL;
    Candidates members = open_members(reading->pos, broken);
    Candidates seen = rivals_of_any(reading->pos, color);
    constraint_list_add(&reading->used, broken);
    bool emptied = !candidates_empty(&members) && candidates_within(&members, &seen);
    return emptied && (rules & RULE_EMPTYING)
               ? NULL
               : "does not refute its first colour by a rule of its technique";
}

static Fault check_outcome(const Reading *reading, const Candidates *true_ones,
                           const Candidates *false_ones)
{
    const Step *step = reading->step;
    if (!proof_truths_are(step, &reading->used))
        return "names truths other than those that its colours use";
    bool follows = candidates_within(&step->place, true_ones) &&
                   candidates_within(&step->eliminate, false_ones);
    return follows ? NULL : "makes a deduction that its colours do not give";
}

static Candidates seen_by_both(const Position *pos, const Candidates *one, const Candidates *other)
{
    Candidates seen = rivals_of_any(pos, one);
    Candidates also = rivals_of_any(pos, other);
    return candidates_both(&seen, &also);
}

Fault check_one_cluster(const Position *pos, const Step *step)
{
    unsigned rules = rules_of[step->technique];
    const Witness *witness = &step->witness;
    Reading reading = {pos, step, witness, {0}};
    Fault fault = layout_check(step, lone_layout);
    if (fault)
        return fault;
    if ((witness_part(witness, ROLE_BONUS) && !(rules & RULE_BONUS)) ||
        (witness_part(witness, ROLE_EQUIVALENT) && !(rules & RULE_EQUIVALENCE)))
        return "spreads its colours in a way that its technique does not";
    Candidates colors[2];
    fault = read_cluster(&reading, 0, colors);
    Candidates core = colors[0];
    FOR_EACH_PART (part, witness, ROLE_BONUS)
        fault = fault ? fault : add_bonus(&reading, part, colors, rules & RULE_POOLING);
    if (fault)
        return fault;

    const Part *contradiction = witness_part(witness, ROLE_CONTRADICTION);
    if (contradiction) {
        fault = check_contradiction(&reading, contradiction, &colors[0], rules);
        return fault ? fault : check_outcome(&reading, &colors[1], &core);
    }
    if (!(rules & RULE_TRAP))
        return "lacks its contradiction";
    Candidates trapped = seen_by_both(pos, &colors[0], &colors[1]);
    candidates_keep(&colors[0], &colors[1]);
    return check_outcome(&reading, &colors[0], &trapped);
}

static bool is_bridge(const Reading *reading, const Part *weak, const Candidates *from,
                      const Candidates *to)
{
    const Witness *witness = reading->witness;
    bool by_clue = GENERAL_BUILD && weak->item_count == 0;
    if (weak->role != ROLE_WEAK || !(by_clue || holds(reading, weak, 0, 1)))
        return false;
    Constraint link = part_item(witness, weak, ITEM_CONSTRAINT, 0);
    Candidate ends[2];
    for (int i = 0; i < 2; i++) {
        const Part *node = i ? weak + 1 : weak - 1;
        ends[i] = part_item(witness, node, ITEM_CANDIDATE, 0);
        if (node->role != ROLE_NODE || !holds(reading, node, 1, 0) ||
            !(by_clue || constraint_has(reading->pos, link, ends[i])) ||
            !candidates_has(i ? to : from, ends[i]))
            return false;
    }
    return candidates_are_rivals(reading->pos, ends[0], ends[1]);
}

Fault check_linked_clusters(const Position *pos, const Step *step)
{
    int most = step->technique == TECHNIQUE_MULTI_COLORS ? 2 : CANDIDATE_COUNT;
    const Witness *witness = &step->witness;
    Reading reading = {pos, step, witness, {0}};
    Fault fault = layout_check(step, linked_layout);
    if (fault)
        return fault;
    int color_count = witness_count(witness, ROLE_COLOR);
    int count = color_count / 2;
    int bridges = witness_count(witness, ROLE_WEAK);
    if (color_count % 2 || count < 2 || count > most || bridges < count - 1 || bridges > count ||
        witness_count(witness, ROLE_BRANCH) != bridges - 1 ||
        witness->part_count != color_count + bridges * PARTS_PER_BRIDGE - 1)
        return "lacks the right number of clusters, with a bridge between each two";

    Candidates first[2];
    fault = read_cluster(&reading, 0, first);
    Candidates last = first[1];
    const Part *first_bridge = &witness->parts[color_count + 1];
    for (int number = 1; number < count && !fault; number++) {
        Candidates next[2];
        fault = read_cluster(&reading, number, next);
        if (!fault &&
            (candidates_meet(&last, &next[0]) || candidates_meet(&last, &next[1]) ||
             !is_bridge(&reading, first_bridge + (number - 1) * PARTS_PER_BRIDGE, &last, &next[0])))
            fault = "has a bridge that does not lead to another cluster";
        last = next[1];
    }
    if (fault)
        return fault;
    const Part *bridge = bridges == count ? first_bridge + (count - 1) * PARTS_PER_BRIDGE : NULL;
    if (bridge && !is_bridge(&reading, bridge, &last, &first[1]))
        return "has a last bridge that does not lead back to its start";
    Candidates removed = bridge ? first[1] : seen_by_both(pos, &first[0], &last);
    return check_outcome(&reading, &(Candidates){0}, &removed);
}
