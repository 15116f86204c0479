#include "techniques/shared/derivation.h"

#include <assert.h>
#include <string.h>

#if GENERAL_BUILD
#include "techniques/general/deep_net.h"
#include "techniques/general/ties.h"
#endif

/* One part of the witness to be. */
typedef struct {
    Role role;
    int depth;
    Candidate candidate;
    Constraint constraint;
    Lock lock; /* for ROLE_BASE */
#if GENERAL_BUILD
    /* For ROLE_REASON and a broken tie. The victims are digits of the candidate's cell. */
    Tie *tie;
    Digits victims;
#endif
} Line;

/* One inference, which decides some candidates. Its lines run up to the next fact's. */
typedef struct {
    Candidates needs; /* the decided candidates that it rests on directly */
    TruthSet support; /* every truth that it rests on, however indirectly */
    int first_line;
    bool kept;
} Fact;

/* Every fact but a branch's last decides a candidate. The large build gives up on far fewer. */
enum {
    MOST_FACTS = LARGE_BUILD ? 1024 : CANDIDATE_COUNT + 1,
    MOST_FACTS_AT_ONCE = 128,
    NO_FACT = -1,
    WORK_PER_BRANCH = 64
};

struct Derivation {
    Prober *prober;
    const Position *pos;
    const Trial *start;
    TruthSet truths;

    Trial trial;
    Agenda agenda;
    int priced;                     /* how much of the agenda has a price */
    int price[CONSTRAINT_COUNT];    /* the size of the support that acting on it would have */
    int16_t cause[CANDIDATE_COUNT]; /* of each candidate decided since the start */
    Fact facts[MOST_FACTS];
    int fact_count, depth;

    Line *lines;
    int line_count, line_capacity;
#if GENERAL_BUILD
    const Inference *script; /* the next move, where they are given; or NULL */
    Blame *blame;            /* chooses the inner nets in place of probes; or NULL */
#endif
};

Derivation *derivation_new(Prober *prober)
{
    Derivation *derivation = work_alloc(prober->work, sizeof *derivation);
    if (derivation) {
        derivation->prober = prober;
        derivation->lines = NULL;
        derivation->line_capacity = 0;
#if GENERAL_BUILD
        derivation->script = NULL;
        derivation->blame = NULL;
#endif
    }
    return derivation;
}

static void add_line(Derivation *derivation, Line line)
{
    if (derivation->line_count == derivation->line_capacity) {
        int capacity = 2 * derivation->line_capacity + MOST_FACTS;
        Line *lines = work_alloc(derivation->prober->work, (size_t)capacity * sizeof *lines);
        if (!lines)
            return;
        if (derivation->lines)
            memcpy(lines, derivation->lines, (size_t)derivation->line_count * sizeof *lines);
        derivation->lines = lines;
        derivation->line_capacity = capacity;
    }
    line.depth = derivation->depth;
    derivation->lines[derivation->line_count++] = line;
}

static Fact *add_fact(Derivation *derivation, Line line)
{
    assert(derivation->fact_count < MOST_FACTS);
    Fact *fact = &derivation->facts[derivation->fact_count++];
    *fact = (Fact){.first_line = derivation->line_count};
    add_line(derivation, line);
    return fact;
}

static unsigned lost_members(const Derivation *derivation, Constraint truth)
{
    return trial_options(derivation->start, truth) & ~trial_options(&derivation->trial, truth);
}

static void add_support(const Derivation *derivation, Constraint truth, TruthSet *support)
{
    truths_add(support, truth);
    FOR_EACH_BIT (index, lost_members(derivation, truth))
        truths_add_all(
            support,
            &derivation->facts[derivation->cause[trial_member(derivation->start, truth, index)]]
                 .support);
}

static void rest_on(const Derivation *derivation, Fact *fact, Constraint truth)
{
    add_support(derivation, truth, &fact->support);
    FOR_EACH_BIT (index, lost_members(derivation, truth))
        candidates_add(&fact->needs, trial_member(derivation->start, truth, index));
}

/* The latest fact makes the claim so. */
static void decide(Derivation *derivation, Claim claim)
{
    int16_t fact = (int16_t)(derivation->fact_count - 1);
    derivation->cause[claim.candidate] = fact;
    if (!claim.holds) {
        trial_strike(&derivation->trial, claim.candidate, &derivation->agenda);
        return;
    }
    for (TrialRivals rivals = trial_rivals(&derivation->trial, claim.candidate);
         trial_has_rival(&rivals);)
        derivation->cause[trial_pop_rival(claim.candidate, &rivals)] = fact;
    trial_fill(&derivation->trial, claim.candidate, &derivation->agenda);
}

/* Taking the single or contradiction with the smallest support first keeps the proof small. */
static Constraint cheapest_on_agenda(Derivation *derivation)
{
    Agenda *agenda = &derivation->agenda;
    Constraint cheapest = NO_CONSTRAINT;
    int kept = 0;
    for (int i = 0; i < agenda->count; i++) {
        Constraint truth = agenda->each[i];
        if (trial_filled(&derivation->trial, truth))
            continue;
        if (i >= derivation->priced) {
            TruthSet support = {0};
            add_support(derivation, truth, &support);
            /* At equal support, a contradiction goes before a single. */
            derivation->price[truth] =
                2 * truths_count(&support) + (trial_options(&derivation->trial, truth) != 0);
        }
        agenda->each[kept++] = (uint16_t)truth;
    }
    derivation->priced = agenda->count = kept;
    for (int i = 0; i < kept; i++)
        if (i == 0 || derivation->price[agenda->each[i]] < derivation->price[cheapest])
            cheapest = agenda->each[i];
    return cheapest;
}

static bool apply_lock(Derivation *derivation)
{
    Lock lock;
    if (!trial_find_lock(&derivation->trial, derivation->prober->rules, &lock))
        return false;
    Fact *fact = add_fact(derivation, (Line){.role = ROLE_BASE, .lock = lock});
    for (int i = 0; i < lock.size; i++)
        rest_on(derivation, fact, lock.bases[i]);
    Candidates victims = trial_lock_victims(&derivation->trial, &lock);
    FOR_EACH_CANDIDATE (victim, &victims)
        decide(derivation, (Claim){victim, false});
    return true;
}

#if GENERAL_BUILD
static Constraint next_truth(Derivation *derivation)
{
    if (!derivation->script)
        return cheapest_on_agenda(derivation);
    return derivation->script->tie ? NO_CONSTRAINT : derivation->script++->truth;
}

static Fact grounds_of(const Derivation *derivation, const Tie *tie)
{
    Fact grounds = {0};
    FOR_EACH_CELL (cell, tie->cells)
        rest_on(derivation, &grounds, cell_constraint(cell));
    return grounds;
}

/* As with singles, the one with the smallest support goes first, but any that is broken before. */
static Tie *cheapest_tie(Derivation *derivation)
{
    Trial *trial = &derivation->trial;
    Tie *cheapest = NULL;
    Cells still_due = NO_CELLS;
    for (int i = 0, least = 0; trial->ties && i < trial->ties->count; i++) {
        Tie *tie = &trial->ties->each[i];
        TieEffect effect;
        if (!cells_meet(tie->cells, trial->changed) || !tie_has_effect(tie, trial, &effect))
            continue;
        still_due |= tie->cells & trial->changed;
        TruthSet support = {0};
        FOR_EACH_CELL (cell, tie->cells)
            add_support(derivation, cell_constraint(cell), &support);
        int price = truths_count(&support) - (effect.is_broken ? CONSTRAINT_COUNT : 0);
        if (!cheapest || price < least) {
            cheapest = tie;
            least = price;
        }
    }
    trial->changed = still_due;
    return cheapest;
}

/* Each cell's victims are a fact of their own, so that only those which matter are kept. */
static bool apply_clue(Derivation *derivation, bool *is_broken)
{
    Tie *tie = derivation->script ? derivation->script++->tie : cheapest_tie(derivation);
    TieEffect effect;
    if (!tie || !tie_has_effect(tie, &derivation->trial, &effect))
        return false;
    Fact grounds = grounds_of(derivation, tie);
    *is_broken = effect.is_broken;
    FOR_EACH_CELL (cell, *is_broken ? cell_bit(0) : candidates_cells(&effect.victims)) {
        Digits lost = *is_broken ? 0 : candidates_digits(&effect.victims, cell_bit(cell));
        do {
            if (LARGE_BUILD && derivation->fact_count >= MOST_FACTS - 2)
                return false;
            Line line = {.role = *is_broken ? ROLE_CONTRADICTION : ROLE_REASON,
                         .candidate = candidate_at(cell, 0),
                         .tie = tie,
                         .victims = lost && !cells_has(tie->cells, cell)
                                        ? digit_bit(bits_first(lost))
                                        : lost};
            Fact *fact = add_fact(derivation, line);
            fact->needs = grounds.needs;
            fact->support = grounds.support;
            FOR_EACH_DIGIT (digit, line.victims)
                decide(derivation, (Claim){candidate_at(cell, digit), false});
            lost ^= line.victims;
        } while (lost);
    }
    return true;
}

bool derivation_add_chain(Derivation *derivation, Candidate target, const Inference *chain)
{
    derivation->script = chain;
    bool is_refuted = derivation_add_branch(derivation, (Claim){target, true}, (Aims){0}, 0);
    derivation->script = NULL;
    return is_refuted;
}

bool derivation_add_deep_net(Derivation *derivation, Candidate target, Blame *blame)
{
    derivation->blame = blame;
    bool is_refuted =
        derivation_add_branch(derivation, (Claim){target, true}, (Aims){0}, ANY_NESTING);
    derivation->blame = NULL;
    /* Pruning may have left no inner net. */
    for (int i = 0; is_refuted && i < derivation->line_count; i++)
        if (derivation->lines[i].depth)
            return true;
    return false;
}

/* For the inner net that has just ended, without those inside it. */
static void assign_blame(Derivation *derivation, int first_line)
{
    const Line *line = derivation->lines + first_line;
    if (!derivation->blame)
        return;
    blame_assumption(derivation->blame, line->candidate);
    while (++line < derivation->lines + derivation->line_count) {
        if (line->depth != derivation->depth + 1 || line->role == ROLE_FALSE)
            continue;
        if (!line->tie)
            blame_truth(derivation->blame, line->constraint);
        else if (line->tie != line[-1].tie)
            FOR_EACH_CELL (cell, line->tie->cells)
                blame_truth(derivation->blame, cell_constraint(cell));
    }
}

/* Numbers the sums in the order of their first use. */
static void write_sums(const Derivation *derivation, Step *step)
{
    Ties *ties = derivation->start->ties;
    for (int i = 0; ties && i < ties->count; i++)
        ties->each[i].account = NO_ITEM;
    for (int i = 0, count = 0; i < derivation->line_count; i++) {
        Tie *tie = derivation->lines[i].tie;
        if (tie && tie->sum && tie->account == NO_ITEM)
            step_write_sum(derivation->pos, step, tie->account = count++, tie->sum);
    }
}

/* Lines that follow from one tie in a row make one part. */
static void write_tie_line(const Position *pos, Step *step, const Line *line)
{
    const Tie *tie = line->tie;
    if (line[-1].tie != tie || line[-1].role != line->role) {
        witness_begin(&step->witness, line->role, line->depth);
        step_add_cell_truths(step, tie->cells);
        witness_add_cells(&step->witness, tie->sum ? tie->cells : clue_cells(pos, tie->clue));
        if (tie->sum)
            witness_add(&step->witness, ITEM_NUMBER, tie->account);
        else
            step_cite(step, tie->clue);
    }
    FOR_EACH_DIGIT (digit, line->victims)
        witness_add(&step->witness, ITEM_CANDIDATE, line->candidate + digit);
}
#else
#define next_truth cheapest_on_agenda
#define apply_clue(derivation, is_broken) false
#define assign_blame(derivation, first_line) ((void)0)
#define write_sums(derivation, step) ((void)0)
#endif

static bool pursue(Derivation *derivation, Claim assumption, Aims aims, int nesting, Fact *result);

/* The target of the shallowest inner net that there is, with its nesting; or NO_CANDIDATE. */
static Candidate inner_target(Derivation *derivation, int nesting, int *inner)
{
#if GENERAL_BUILD
    *inner = nesting;
    if (derivation->blame)
        return blame_choose(derivation->blame, &derivation->trial, derivation->depth);
#endif
    Prober *prober = derivation->prober;
    Candidate target = probe_best_broken(prober, &derivation->trial);
    for (*inner = 0; target == NO_CANDIDATE;) {
        *inner = nesting == ANY_NESTING && *inner > 0 ? ANY_NESTING : *inner + 1;
        if ((*inner >= nesting && nesting != ANY_NESTING) || prober->work->halted ||
            probe_promising(prober, &derivation->trial, *inner, &target) == PROBE_COMPLETE)
            return NO_CANDIDATE;
    }
    return target;
}

/* Removes one candidate by an inner net. */
static bool apply_inner_net(Derivation *derivation, int nesting)
{
    int inner;
    Candidate target = inner_target(derivation, nesting, &inner);
    if (target == NO_CANDIDATE)
        return false;

    Fact fact;
    derivation->depth++;
    bool refuted = pursue(derivation, (Claim){target, true}, (Aims){0}, inner, &fact);
    derivation->depth--;
    if (!refuted)
        return false;
    assign_blame(derivation, fact.first_line);
    derivation->facts[derivation->fact_count++] = fact;
    add_line(derivation,
             (Line){.role = ROLE_FALSE, .candidate = target, .constraint = NO_CONSTRAINT});
    decide(derivation, (Claim){target, false});
    return true;
}

/* A fact with no line of its own, which rests on all the aims. */
static int gather_aims(Derivation *derivation, Aims aims)
{
    Fact *fact = &derivation->facts[derivation->fact_count];
    *fact = (Fact){.first_line = derivation->line_count};
    for (int i = 0; i < aims.count; i++) {
        Candidate candidate = aims.each[i].candidate;
        candidates_add(&fact->needs, candidate);
        truths_add_all(&fact->support, &derivation->facts[derivation->cause[candidate]].support);
    }
    return derivation->fact_count++;
}

/* Goes on to the aims or to a contradiction. Returns the fact that ends the branch, or NO_FACT. */
static int advance(Derivation *derivation, Aims aims, int nesting)
{
    for (int reached = 0; !derivation->prober->work->halted;) {
        while (reached < aims.count && claim_settled(&derivation->trial, aims.each[reached]))
            reached++;
        if (reached > 0 && reached == aims.count)
            return gather_aims(derivation, aims);
        if (LARGE_BUILD && derivation->fact_count > MOST_FACTS - MOST_FACTS_AT_ONCE)
            break;
        Constraint truth = next_truth(derivation);
        if (truth == NO_CONSTRAINT) {
            bool is_broken = false;
            if (!apply_clue(derivation, &is_broken) && !apply_lock(derivation) &&
                !(nesting > 0 && apply_inner_net(derivation, nesting)))
                break;
            if (is_broken)
                return derivation->fact_count - 1;
            continue;
        }
        unsigned left = trial_options(&derivation->trial, truth);
        Candidate last =
            left ? trial_member(derivation->start, truth, bits_first(left)) : NO_CANDIDATE;
        Line line = {
            .role = left ? ROLE_TRUE : ROLE_CONTRADICTION, .candidate = last, .constraint = truth};
        rest_on(derivation, add_fact(derivation, line), truth);
        if (!left)
            return derivation->fact_count - 1;
        decide(derivation, (Claim){last, true});
    }
    return NO_FACT;
}

/* Keeps the lines of the assumption, which is fact `first`, and of what fact `last` rests on.
 * Returns them as one fact, which needs whatever they needed from before the assumption. */
static Fact prune(Derivation *derivation, int first, int last)
{
    Fact *facts = derivation->facts;
    Fact whole = {.support = facts[last].support, .first_line = facts[first].first_line};
    facts[first].kept = facts[last].kept = true;
    for (int i = last; i > first; i--) {
        if (!facts[i].kept)
            continue;
        FOR_EACH_CANDIDATE (needed, &facts[i].needs) {
            if (derivation->cause[needed] >= first)
                facts[derivation->cause[needed]].kept = true;
            else
                candidates_add(&whole.needs, needed);
        }
    }

    int end = whole.first_line;
    for (int i = first; i <= last; i++) {
        int next =
            i + 1 < derivation->fact_count ? facts[i + 1].first_line : derivation->line_count;
        for (int line = facts[i].first_line; facts[i].kept && line < next; line++)
            derivation->lines[end++] = derivation->lines[line];
    }
    derivation->line_count = end;
    return whole;
}

/* Records one branch, and then takes its assumption back. */
static bool pursue(Derivation *derivation, Claim assumption, Aims aims, int nesting, Fact *result)
{
    work_spend(derivation->prober->work, WORK_PER_BRANCH);
    Trial before = derivation->trial;
    int first = derivation->fact_count;
    trial_survey(&derivation->trial, &derivation->agenda);
    derivation->priced = 0;
    add_fact(derivation, (Line){.role = assumption.holds ? ROLE_ASSUME_TRUE : ROLE_ASSUME_FALSE,
                                .candidate = assumption.candidate,
                                .constraint = NO_CONSTRAINT});
    decide(derivation, assumption);

    int last = advance(derivation, aims, nesting);
    bool reached = last != NO_FACT && !derivation->prober->work->halted;
    if (reached)
        *result = prune(derivation, first, last);
    derivation->trial = before;
    derivation->fact_count = first;
    derivation->priced = derivation->agenda.count = 0;
    return reached;
}

void derivation_begin(Derivation *derivation, const Trial *start)
{
    derivation->pos = trial_position(start);
    derivation->start = start;
    derivation->trial = *start;
    derivation->truths = (TruthSet){0};
    derivation->fact_count = derivation->line_count = derivation->depth = 0;
}

void derivation_add_cases(Derivation *derivation, Constraint truth, Candidate either)
{
    add_line(derivation, (Line){.role = ROLE_CASE, .candidate = either, .constraint = truth});
    if (truth != NO_CONSTRAINT)
        truths_add(&derivation->truths, truth);
}

bool derivation_add_branch(Derivation *derivation, Claim assumption, Aims aims, int nesting)
{
    Fact branch;
    if (!pursue(derivation, assumption, aims, nesting, &branch))
        return false;
    truths_add_all(&derivation->truths, &branch.support);
    return true;
}

const TruthSet *derivation_truths(const Derivation *derivation)
{
    return &derivation->truths;
}

int derivation_length(const Derivation *derivation)
{
    return derivation->line_count;
}

static void write_line(const Position *pos, Step *step, const Line *line)
{
#if GENERAL_BUILD
    if (line->tie) {
        write_tie_line(pos, step, line);
        return;
    }
#endif
    witness_begin(&step->witness, line->role, line->depth);
    if (line->role == ROLE_BASE) {
        for (int i = 0; i < line->lock.size; i++)
            step_write_truth(step, line->lock.bases[i]);
        witness_begin(&step->witness, ROLE_COVER, line->depth);
        for (int i = 0; i < line->lock.size; i++)
            witness_add(&step->witness, ITEM_CONSTRAINT, line->lock.covers[i]);
        return;
    }
    if (line->candidate != NO_CANDIDATE)
        witness_add(&step->witness, ITEM_CANDIDATE, line->candidate);
    if (line->constraint != NO_CONSTRAINT)
        step_write_truth(step, line->constraint);
}

void derivation_write(const Derivation *derivation, Step *step)
{
    write_sums(derivation, step);
    for (int i = 0; i < derivation->line_count; i++)
        write_line(derivation->pos, step, &derivation->lines[i]);
    step_cite_rivalries(step, derivation->pos);
}
