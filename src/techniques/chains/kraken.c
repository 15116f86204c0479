/* Kraken fish. n parallel lines need their digit in n different crossing lines. A candidate that,
 * directly or along chains, leaves them only n - 1 is false. */
#include "techniques/chains/fork.h"

enum {
    LARGEST_FISH = 4,
    MOST_LINKS_IN_A_BRANCH = 6,
    SURVIVES = 1000 /* the cost of a candidate that no chain removes */
};

/* Lines are counted from the first of their direction. */
typedef struct {
    Digit digit;
    House first_base, first_cover;
    unsigned bases, covers; /* one cover fewer than bases */
    int cost;
} Kraken;

typedef struct {
    Kraken shape, best;
    int cost[HOUSE_SIZE][HOUSE_SIZE]; /* of removing the digit where a base meets a cover */
    unsigned places[HOUSE_SIZE];      /* by base */
    unsigned survivors[HOUSE_SIZE];
} KrakenSearch;

static int dearest(const int costs[HOUSE_SIZE], unsigned among)
{
    int best = bits_first(among);
    FOR_EACH_BIT (line, among)
        if (costs[line] > costs[best])
            best = line;
    return best;
}

/* The covers go where removal costs most, but they must leave a chain: otherwise it is only a
 * finned fish. */
static void choose_covers(KrakenSearch *search, unsigned bases)
{
    int costs[HOUSE_SIZE] = {0};
    int total = 0;
    unsigned met = 0;
    FOR_EACH_BIT (base, bases) {
        met |= search->places[base];
        FOR_EACH_BIT (cover, search->places[base]) {
            costs[cover] += search->cost[base][cover];
            total += search->cost[base][cover];
        }
    }
    int size = bits_count(bases);
    if (bits_count(met) < size)
        return;
    unsigned covers = 0;
    int last = 0;
    for (int i = 1; i < size; i++) {
        last = dearest(costs, met & ~covers);
        covers |= 1U << last;
        total -= costs[last];
    }
    if (total == 0) {
        /* Nothing outside the covers needs a chain. So the cheapest cover that does need one is
         * given up, and a line that needs none takes its place. */
        int given_up = last;
        FOR_EACH_BIT (cover, covers)
            if (costs[cover] > 0 && (costs[given_up] == 0 || costs[cover] < costs[given_up]))
                given_up = cover;
        int taken = bits_first(met & ~covers);
        covers = (covers & ~(1U << given_up)) | 1U << taken;
        total = costs[given_up];
    }
    if (total > 0 && size + total < search->best.cost) {
        search->best = search->shape;
        search->best.bases = bases;
        search->best.covers = covers;
        search->best.cost = size + total;
    }
}

/* The candidates that no chain removes must fit in fewer covers than there are bases. */
static void choose_bases(KrakenSearch *search, unsigned bases, unsigned survivors, int next)
{
    int size = bits_count(bases);
    if (size >= 2 && bits_count(survivors) < size)
        choose_covers(search, bases);
    for (int base = next; base < HOUSE_SIZE && size < LARGEST_FISH && size + 2 < search->best.cost;
         base++)
        if (search->places[base] && bits_count(survivors | search->survivors[base]) < LARGEST_FISH)
            choose_bases(search, bases | 1U << base, survivors | search->survivors[base], base + 1);
}

static void search_lines(KrakenSearch *search, const Position *pos, const Removals *removals)
{
    Digit digit = search->shape.digit;
    for (int base = 0; base < HOUSE_SIZE; base++) {
        search->places[base] = search->survivors[base] = 0;
        for (int cover = 0; cover < grid_size(pos) && base < grid_size(pos); cover++) {
            Candidate candidate =
                candidate_at(house_cell(pos, search->shape.first_base + base, cover), digit);
            if (!position_has(pos, candidate))
                continue;
            bool removed = candidates_has(&removals->all, candidate);
            search->places[base] |= 1U << cover;
            search->survivors[base] |= (unsigned)!removed << cover;
            search->cost[base][cover] = removed ? removals->cost[candidate] : SURVIVES;
        }
    }
    choose_bases(search, 0, 0, 0);
}

typedef enum {
    KRAKEN_TYPE_1,
    KRAKEN_TYPE_2,
    KRAKEN_SASHIMI
} KrakenType;

/* The cover that completes the fish: the target's own line, or else one that two cases share. */
static KrakenType complete_the_fish(const Position *pos, const Kraken *kraken, Cells cases,
                                    Candidate target, Houses *last_cover)
{
    Houses crossing = houses_meeting(pos, cases) & (Houses)ALL_MEMBERS << kraken->first_cover;
    Houses around = houses_of(pos, candidate_cell(target));
    *last_cover = crossing & around;
    if (*last_cover && candidate_digit(target) == kraken->digit &&
        !(around & (Houses)kraken->bases << kraken->first_base))
        return KRAKEN_TYPE_1;
    FOR_EACH_HOUSE (line, crossing) {
        *last_cover = house_bit(line);
        if (cells_count(cases & house_cells(pos, line)) >= 2)
            return KRAKEN_TYPE_2;
    }
    *last_cover = 0;
    return KRAKEN_SASHIMI;
}

static void write_kraken(const Prover *prover, const Removals *removals, const Kraken *kraken)
{
    static const NamedForm x_wings[] = {VARIANT_KRAKEN_X_WING_TYPE_1, VARIANT_KRAKEN_X_WING_TYPE_2,
                                        VARIANT_KRAKEN_SASHIMI_X_WING};
    Step *step = prover->step;
    Candidate target = prover->trace.premise.candidate;
    Houses bases = (Houses)kraken->bases << kraken->first_base;
    Houses covers = (Houses)kraken->covers << kraken->first_cover;
    Cells uncovered = cells_with(prover->pos, kraken->digit) & houses_cells(prover->pos, bases) &
                      ~houses_cells(prover->pos, covers);
    Houses last_cover;
    KrakenType type = complete_the_fish(prover->pos, kraken, uncovered, target, &last_cover);
    Cells fins = uncovered & ~houses_cells(prover->pos, last_cover);

    step->variant = variant_after(x_wings[type], bits_count(bases) - 2);
    step_add_house_truths(step, bases, digit_bit(kraken->digit));
    step_write_houses(step, ROLE_BASE, kraken->digit, bases);
    step_write_houses(step, ROLE_COVER, kraken->digit, covers | last_cover);
    step_write_places(step, ROLE_FINS, kraken->digit, fins);
    Candidates cases =
        candidates_of(digit_bit(kraken->digit), type == KRAKEN_TYPE_1 ? fins : uncovered);
    fork_write_branches(prover, removals, cases);
    candidates_add(&step->eliminate, target);
}

static int attempt_kraken(Prover *prover)
{
    Trace *trace = &prover->trace;
    KrakenSearch search = {.best.cost = trace->most_cost + 1};
    if (trace->most_cost > MOST_LINKS_IN_A_BRANCH)
        trace->most_cost = MOST_LINKS_IN_A_BRANCH;
    Removals removals;
    fork_start(prover, &removals);
    for (const ChainNode *node; (node = trace_next(trace));)
        fork_record(prover, &removals, node);

    FOR_EACH_DIGIT (digit, digits_of(&removals.all)) {
        search.shape =
            (Kraken){.digit = digit, .first_base = FIRST_ROW, .first_cover = FIRST_COLUMN};
        search_lines(&search, prover->pos, &removals);
        search.shape =
            (Kraken){.digit = digit, .first_base = FIRST_COLUMN, .first_cover = FIRST_ROW};
        search_lines(&search, prover->pos, &removals);
    }
    if (!search.best.bases)
        return 0;
    prover->step = step_begin(prover->sink);
    write_kraken(prover, &removals, &search.best);
    return search.best.cost;
}

Search find_kraken_fish(const Position *pos, Workspace *work, StepSink *sink)
{
    enum {
        SMALLEST_KRAKEN = 3
    };
    static const ChainRules rules = {GRAPH_GROUPS, attempt_kraken, .only_eliminates = true};
    Prover prover;
    if (!prover_start(&prover, pos, work, sink, &rules))
        return SEARCH_STOP;
    prover_offer(&prover, pos->candidates, SMALLEST_KRAKEN);
    prover_finish(&prover);
    return SEARCH_CONTINUE;
}
