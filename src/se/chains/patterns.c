/* The patterns that a nested run uses: pointing and claiming, hidden pairs, naked pairs and
 * X-wings. In each, one or two base constraints lie within as many covers, whose other members are
 * therefore false. The position has none before the assumption, so only the constraints that have
 * lost members since a rule last looked are tried. */
#include "se/chains/patterns.h"

enum {
    MOST_PATTERNS = HOUSE_COUNT * 36,
    FIRST_THIRD = 0x007, /* of a line's places, or a box's first row */
    FIRST_STRIPE = 0x049 /* a box's first column */
};

typedef enum {
    LOCKED,
    HIDDEN_PAIR,
    NAKED_PAIR,
    X_WING
} PatternRule;

typedef struct {
    int turn; /* its place in Sudoku Explainer's scan */
    uint16_t base[2], cover[2];
} Pattern;

typedef struct {
    const SeGraph *graph;
    const Members *marks;
    int count;
    Pattern patterns[MOST_PATTERNS];
} Scan;

static void add_pattern(Scan *scan, Pattern pattern)
{
    int at = scan->count;
    while (at > 0 && scan->patterns[at - 1].turn > pattern.turn)
        at--;
    if (at > 0 && scan->patterns[at - 1].turn == pattern.turn)
        return;
    for (int i = scan->count++; i > at; i--)
        scan->patterns[i] = scan->patterns[i - 1];
    scan->patterns[at] = pattern;
}

static void try_lock(Scan *scan, Constraint base, Scope scope, int pass)
{
    Members members = scan->marks[base];
    Constraint cover =
        scan->graph->within[first_member(scan->graph, base, members)].constraint[scope];
    if (bits_count(scan->marks[cover]) > bits_count(members)) {
        int turn = (pass * HOUSE_COUNT + constraint_house(base)) * CONSTRAINT_COUNT + cover;
        add_pattern(scan, (Pattern){turn, {base, base}, {cover, cover}});
    }
}

/* Whether several members all lie in one of three parts, each `step` places after the last. */
static inline bool confined(unsigned members, unsigned part, int step)
{
    int parts = !!(members & part) + !!(members >> step & part) + !!(members >> 2 * step & part);
    return parts == 1 && bits_several(members);
}

static void scan_locks(Scan *scan, const SeMembership *within)
{
    Members box = scan->marks[within->constraint[IN_BOX]];
    Members row = scan->marks[within->constraint[IN_ROW]];
    Members column = scan->marks[within->constraint[IN_COLUMN]];
    if (confined(box, FIRST_STRIPE, 1))
        try_lock(scan, within->constraint[IN_BOX], IN_COLUMN, 0);
    if (confined(box, FIRST_THIRD, 3))
        try_lock(scan, within->constraint[IN_BOX], IN_ROW, 1);
    if (confined(column, FIRST_THIRD, 3))
        try_lock(scan, within->constraint[IN_COLUMN], IN_BOX, 2);
    if (confined(row, FIRST_THIRD, 3))
        try_lock(scan, within->constraint[IN_ROW], IN_BOX, 3);
}

/* The pair's place in the scan, or -1 where Sudoku Explainer sees no room for it. */
static int turn_of_pair(const Room *room, PatternRule rule, Constraint base, Constraint cover,
                        Members chosen)
{
    if (rule == X_WING) {
        Digit digit = constraint_digit(base);
        int rows = constraint_house(base) < FIRST_COLUMN;
        return bits_has(room->x_wing, digit) ? (rows << 9 | chosen) * DIGIT_COUNT + digit : -1;
    }
    House house = constraint_house(rule == HIDDEN_PAIR ? base : cover);
    Houses roomy = rule == HIDDEN_PAIR ? room->hidden_pair : room->naked_pair;
    return bits_has(roomy, house) ? scan_turn(house) << 9 | chosen : -1;
}

/* Looks for a twin of a base with two members, among the bases that cross the same two covers. */
static void try_pair(Scan *scan, PatternRule rule, Constraint base, Scope along, Scope across)
{
    const SeGraph *graph = scan->graph;
    Members members = scan->marks[base];
    const SeMembership *a = &graph->within[first_member(graph, base, members)];
    const SeMembership *b = &graph->within[first_member(graph, base, members & (members - 1))];
    Constraint cover[2] = {a->constraint[across], b->constraint[across]};
    Members own = a->bit[across];
    FOR_EACH_BIT (index, scan->marks[cover[0]] & scan->marks[cover[1]] & ~own) {
        Constraint twin = graph->within[graph->member[cover[0]][index]].constraint[along];
        Members chosen = own | 1U << index;
        if (scan->marks[twin] != members ||
            (scan->marks[cover[0]] | scan->marks[cover[1]]) == chosen)
            continue;
        int turn = turn_of_pair(&graph->room, rule, base, cover[0], chosen);
        if (turn >= 0)
            add_pattern(scan, (Pattern){turn, {base, twin}, {cover[0], cover[1]}});
    }
}

static void scan_pairs(Scan *scan, PatternRule rule, const SeMembership *within)
{
    const uint16_t *constraint = within->constraint;
    if (rule == NAKED_PAIR) {
        if (bits_count(scan->marks[constraint[IN_CELL]]) == 2)
            for (Scope scope = IN_BOX; scope < SCOPE_COUNT; scope++)
                try_pair(scan, rule, constraint[IN_CELL], IN_CELL, scope);
        return;
    }
    for (Scope scope = rule == X_WING ? IN_ROW : IN_BOX; scope < SCOPE_COUNT; scope++)
        if (bits_count(scan->marks[constraint[scope]]) == 2)
            try_pair(scan, rule, constraint[scope], scope,
                     rule == X_WING ? IN_ROW + IN_COLUMN - scope : IN_CELL);
}

static void apply_pattern(Runner *runner, const Pattern *pattern)
{
    const NodeSet *members = runner->regime.graph->members;
    Lemma lemma;
    lemma.size = 0;
    lemma.fingerprint = 0;
    EACH_BLOCK(i, runner->regime.graph->width, {
        Block bases = members[pattern->base[0]].block[i] | members[pattern->base[1]].block[i];
        Block covers = members[pattern->cover[0]].block[i] | members[pattern->cover[1]].block[i];
        lemma.victims.block[i] = covers & ~bases;
        lemma.support.block[i] = bases & ~covers;
    });
    se_runner_add_lemma(runner, &lemma);
}

void se_apply_patterns(Runner *runner)
{
    Scan scan;
    scan.graph = runner->regime.graph;
    scan.marks = runner->marks.in;
    scan.count = 0;
    for (PatternRule rule = LOCKED; rule <= X_WING && !scan.count; rule++) {
        for (int i = runner->offs_seen[rule]; i < runner->off_count; i++) {
            const SeMembership *within = &scan.graph->within[runner->offs[i]];
            if (rule == LOCKED)
                scan_locks(&scan, within);
            else
                scan_pairs(&scan, rule, within);
        }
        runner->offs_seen[rule] = runner->off_count;
    }
    for (int i = 0; i < scan.count; i++)
        apply_pattern(runner, &scan.patterns[i]);
}
