#include "tests/mutation/judge.h"

#include <string.h>

#include "tests/support/oracle.h"

typedef struct {
    Digits of[CELL_COUNT];
} Options;

static Options options_of(const Position *pos)
{
    Options options;
    position_options(pos, options.of);
    return options;
}

static Candidates deductions_of(const Step *step)
{
    Candidates all = step->place;
    candidates_add_all(&all, &step->eliminate);
    return all;
}

/* What is left if a deduction is wrong. One that both places and eliminates is always wrong. */
static Options denying(Options options, const Step *step, Candidate deduced)
{
    Digits bit = digit_bit(candidate_digit(deduced));
    options.of[candidate_cell(deduced)] &= (candidates_has(&step->place, deduced) ? ~bit : 0) |
                                           (candidates_has(&step->eliminate, deduced) ? bit : 0);
    return options;
}

void original_solve(Original *original)
{
    Options options = options_of(&original->built.handle.before.position);
    original->solution_count = oracle_count(options.of, 2, original->solution);
}

static bool is_contradicted(const Original *original, const Built *mutant)
{
    Options options = options_of(&mutant->handle.before.position);
    int8_t solution[CELL_COUNT];
    memcpy(solution, original->solution, sizeof solution);
    int count = built_at_same_position(&original->built, mutant)
                    ? original->solution_count
                    : oracle_count(options.of, 2, solution);
    Candidates deductions = deductions_of(&mutant->step);
    FOR_EACH_CANDIDATE (deduced, &deductions) {
        Options denied = denying(options, &mutant->step, deduced);
        Cell cell = candidate_cell(deduced);
        if (count == 1 ? bits_has(denied.of[cell], solution[cell])
                       : count && oracle_count(denied.of, 1, NULL))
            return true;
    }
    return false;
}

typedef struct {
    const ConstraintList *truths;
    bool exclusive[CONSTRAINT_COUNT];
} Rules;

typedef struct {
    bool out[CANDIDATE_COUNT];
    uint8_t left[CONSTRAINT_COUNT];
    bool filled[CONSTRAINT_COUNT];
} Filling;

static void rule_out(Filling *filling, Candidate candidate)
{
    if (filling->out[candidate])
        return;
    filling->out[candidate] = true;
    CandidateConstraints around = constraints_of(candidate);
    for (int i = 0; i < COUNT_OF(around.each); i++)
        filling->left[around.each[i]]--;
}

static void choose(const Rules *rules, Filling *filling, Candidate candidate)
{
    CandidateConstraints around = constraints_of(candidate);
    for (int i = 0; i < COUNT_OF(around.each); i++) {
        filling->filled[around.each[i]] = true;
        for (int member = 0; member < DIGIT_COUNT && rules->exclusive[around.each[i]]; member++)
            rule_out(filling, constraint_member(around.each[i], member));
    }
}

static bool can_fill(const Rules *rules, const Filling *filling)
{
    Constraint tightest = NO_CONSTRAINT;
    for (int i = 0; i < rules->truths->count; i++) {
        Constraint truth = rules->truths->each[i];
        if (!filling->filled[truth] &&
            (tightest == NO_CONSTRAINT || filling->left[truth] < filling->left[tightest]))
            tightest = truth;
    }
    for (int member = 0; member < DIGIT_COUNT && tightest != NO_CONSTRAINT; member++) {
        if (filling->out[constraint_member(tightest, member)])
            continue;
        Filling next = *filling;
        choose(rules, &next, constraint_member(tightest, member));
        if (can_fill(rules, &next))
            return true;
    }
    return tightest == NO_CONSTRAINT;
}

/* With `by_links`, candidates conflict only within the step's truths and links. */
static bool truths_prove(const Position *pos, const Step *step, bool by_links)
{
    Rules rules = {.truths = &step->truths};
    for (Constraint each = 0; each < CONSTRAINT_COUNT; each++)
        rules.exclusive[each] = !by_links || constraint_list_has(&step->truths, each) ||
                                constraint_list_has(&step->links, each);
    Filling start = {0};
    memset(start.left, DIGIT_COUNT, sizeof start.left);
    for (Candidate each = 0; each < CANDIDATE_COUNT; each++)
        if (!position_has(pos, each) && !candidates_has(&pos->placed, each))
            rule_out(&start, each);
    FOR_EACH_CANDIDATE (placed, &step->place) {
        Filling denied = start;
        rule_out(&denied, placed);
        if (can_fill(&rules, &denied))
            return false;
    }
    FOR_EACH_CANDIDATE (eliminated, &step->eliminate) {
        Filling denied = start;
        choose(&rules, &denied, eliminated);
        if (!start.out[eliminated] && can_fill(&rules, &denied))
            return false;
    }
    return true;
}

static bool has_proper_givens(const Puzzle *puzzle)
{
    return puzzle->basis != NONET_BASIS_PENCIL_MARKS && oracle_count(puzzle->allowed, 2, NULL) == 1;
}

/* Forgets all of a position but the step's cells and truths. */
static Options local_options(const Position *pos, const Step *step)
{
    Options known = options_of(pos), local;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        local.of[cell] = cells_has(step->cells, cell) ? known.of[cell] : ALL_DIGITS;
    for (int i = 0; i < step->truths.count; i++)
        FOR_EACH_CELL (cell, constraint_cells(step->truths.each[i]))
            local.of[cell] &= known.of[cell] | ~constraint_digits(step->truths.each[i]);
    return local;
}

static Digits pattern_digits(const Step *step)
{
    return part_digits(&step->witness, witness_part(&step->witness, ROLE_PATTERN));
}

/* Where a twin of this grid may differ from it: on the step's cells, but for a reverse pattern on
 * its digits or its two lines. */
static Cells room_for_a_twin(const Step *step, const int8_t grid[CELL_COUNT])
{
    Cells room = step->cells;
    if (step->technique == TECHNIQUE_REVERSE_BUG)
        FOR_EACH_CELL (cell, ALL_CELLS)
            room |= bits_has(pattern_digits(step), grid[cell]) ? cell_bit(cell) : NO_CELLS;
    Houses rows = houses_meeting(step->cells) & ALL_ROWS;
    Houses columns = houses_meeting(step->cells) & ALL_COLUMNS;
    if (step->technique == TECHNIQUE_REVERSE_BUG_LITE)
        room |= houses_cells((bits_count(rows) == 2 ? rows : 0) |
                             (bits_count(columns) == 2 ? columns : 0));
    return room;
}

/* A deadly pattern's argument is local: any grid at all that fits its cells and truths, and goes
 * against a deduction, has a twin that keeps the given cells. This tries one such grid for each
 * deduction. A Reverse BUG also knows which givens have its digits. */
static bool denials_have_twins(const Position *pos, const Step *step)
{
    Options local = local_options(pos, step);
    Digits known = step->technique == TECHNIQUE_REVERSE_BUG ? pattern_digits(step) : 0;
    FOR_EACH_CELL (cell, pos->givens)
        local.of[cell] &= bits_has(known, pos->value[cell]) ? digit_bit(pos->value[cell]) : ~known;
    Candidates deductions = deductions_of(step);
    FOR_EACH_CANDIDATE (deduced, &deductions) {
        Options denied = denying(local, step, deduced);
        int8_t grid[CELL_COUNT];
        if (!oracle_count(denied.of, 1, grid))
            continue;
        FOR_EACH_CELL (cell, room_for_a_twin(step, grid) & ~pos->givens)
            grid[cell] = NO_DIGIT;
        if (oracle_count_givens(grid, 2, NULL) < 2)
            return false;
    }
    return true;
}

/* Gurth's symmetry has no local argument, so only the completions of its position judge it. */
static bool is_proved(const Built *mutant)
{
    const Puzzle *puzzle = &mutant->handle.before;
    const Step *step = &mutant->step;
    if (bits_has(mutant->handle.claims, ASSUME_GUESS))
        return false;
    if (truths_prove(&puzzle->position, step, false))
        return true;
    return bits_has(mutant->handle.claims, ASSUME_UNIQUE) && has_proper_givens(puzzle) &&
           (step->technique == TECHNIQUE_GURTH_SYMMETRY ||
            denials_have_twins(&puzzle->position, step));
}

/* Links may be left out. One's own sets, as `nonet logic` takes them, may have some to spare. */
static bool links_misstate(const Built *mutant)
{
    const Position *pos = &mutant->handle.before.position;
    const Step *step = &mutant->step;
    Candidates members = step_truth_candidates(step, pos);
    ConstraintList own = witness_constraints(&step->witness, ROLE_COVER);
    for (int i = 0; i < step->links.count; i++) {
        Candidates held = constraint_candidates(step->links.each[i], &members);
        if (candidates_empty(&held) && !constraint_list_has(&own, step->links.each[i]))
            return true;
    }
    return step->links.count && !mutant->handle.claims && !truths_prove(pos, step, true);
}

static bool same_sets(const ConstraintList *a, const ConstraintList *b)
{
    for (int i = 0; i < a->count; i++)
        if (!constraint_list_has(b, a->each[i]))
            return false;
    return a->count == b->count;
}

static bool argues_alike(const Built *a, const Built *b)
{
    return a->handle.claims == b->handle.claims && built_at_same_position(a, b) &&
           (!a->handle.claims || a->step.technique == b->step.technique) &&
           candidates_equal(&a->step.place, &b->step.place) &&
           candidates_equal(&a->step.eliminate, &b->step.eliminate) &&
           same_sets(&a->step.truths, &b->step.truths) && cells_equal(a->step.cells, b->step.cells);
}

Verdict judge(const Original *original, const Built *mutant)
{
    const Built *real = &original->built;
    bool settled = mutant != real && !bits_has(real->handle.claims, ASSUME_GUESS) &&
                   argues_alike(real, mutant);
    if (!settled && is_contradicted(original, mutant))
        return VERDICT_FALSE;
    if (!settled && !is_proved(mutant))
        return VERDICT_UNPROVED;
    settled &= same_sets(&real->step.links, &mutant->step.links);
    return witness_misstates(original, mutant) || (!settled && links_misstate(mutant))
               ? VERDICT_MISSTATED
               : VERDICT_SOUND;
}
