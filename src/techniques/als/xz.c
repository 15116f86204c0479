/* ALS-XZ. At most one of two sets can use their restricted common digit x, so the other holds all
 * its remaining digits. A digit z of both is therefore in one of them. With two restricted digits
 * each set takes one, and both sets are locked. */
#include <string.h>

#include "techniques/chains/chain.h"
#include "techniques/finder.h"
#include "techniques/shared/als.h"

/* Sets are compared a block at a time, with a bit for each set of the block. */
typedef uint64_t Half __attribute__((vector_size(16)));
typedef struct {
    Half low, high;
} Block;

enum {
    BLOCK_WORDS = 4,
    BLOCK_SETS = 64 * BLOCK_WORDS
};

typedef struct {
    const Position *pos;
    StepSink *sink;
    const AlsList *sets;
    int most_cells;

    /* For each candidate, the sets in which it sees every place of its digit. */
    Block seen_by[DIGIT_COUNT][CELL_COUNT];
} Pairing;

typedef struct {
    ChainNode nodes[2];
    StrongLink link;
} SetLink;

static Inference through(const Position *pos, const Als *als, Digit from, Digit to, SetLink *room)
{
    room->nodes[0] = node_at(pos, from, als->with[from]);
    room->nodes[1] = node_at(pos, to, als->with[to]);
    room->link = (StrongLink){.set = als->cells,
                              .truth = cell_constraint(cells_first(als->cells)),
                              .kind = als->size > 1 ? LINK_SET : LINK_PAIR};
    return (Inference){&room->nodes[0], &room->nodes[1], &room->link};
}

static void report_digit(const Pairing *pairing, const Als *a, const Als *b, Digit x, Digit z)
{
    Step *step = step_begin_at_cost(pairing->sink, a->size + b->size);
    if (!step)
        return;
    SetLink room[2];
    Chain chain;
    chain.length = 2;
    chain.each[0] = through(pairing->pos, a, z, x, &room[0]);
    chain.each[1] = through(pairing->pos, b, x, z, &room[1]);
    if (bits_has(als_restricted_commons(a, b), z)) {
        step->variant = VARIANT_DOUBLY_LINKED_ALS_XZ;
        chain_conclude_loop(step, pairing->pos, &chain, false);
    } else {
        chain_conclude_open(step, pairing->pos, &chain, false);
    }
    step_submit(pairing->sink, step);
}

/* The digits that the pair removes from somewhere. */
static Digits digits_with_victims(const Als *a, const Als *b, Digits restricted)
{
    unsigned digits = 0;
    if (bits_count(restricted) == 1) {
        FOR_EACH_DIGIT (z, a->digits & b->digits & ~restricted)
            digits |= (unsigned)cells_meet(a->seeing[z], b->seeing[z]) << z;
        return (Digits)digits;
    }
    FOR_EACH_DIGIT (z, a->digits | b->digits)
        digits |= (unsigned)!cells_empty(bits_has(restricted, z) ? a->seeing[z] & b->seeing[z]
                                                                 : a->seeing[z] | b->seeing[z])
                  << z;
    return (Digits)digits;
}

static void report_pair(const Pairing *pairing, const Als *a, const Als *b)
{
    unsigned restricted = als_restricted_commons(a, b);
    unsigned others = restricted & (restricted - 1);
    FOR_EACH_DIGIT (z, others ? others : digits_with_victims(a, b, (Digits)restricted))
        report_digit(pairing, a, b, bits_first(restricted), z);
}

static inline Block both(Block a, Block b)
{
    return (Block){a.low & b.low, a.high & b.high};
}

static inline Block either(Block a, Block b)
{
    return (Block){a.low | b.low, a.high | b.high};
}

/* The sets in the index that share a restricted digit with this one, and either a second or a
 * victim. The set then joins the index as `own`. */
static Block meet_and_join(Pairing *pairing, const Als *als, Block own)
{
    Block restricted = {0};
    Block with_victims = {0};
    Block partners = {0};
    FOR_EACH_DIGIT (digit, als->seen_digits) {
        Block *seen_by = pairing->seen_by[digit];
        Block linked = {~(Half){0, 0}, ~(Half){0, 0}};
        FOR_EACH_CELL (cell, als->with[digit])
            linked = both(linked, seen_by[cell]);
        Block useful = linked;
        FOR_EACH_CELL (cell, als->seeing[digit]) {
            useful = either(useful, seen_by[cell]);
            seen_by[cell] = either(seen_by[cell], own);
        }
        partners = either(partners, either(both(linked, with_victims), both(useful, restricted)));
        restricted = either(restricted, linked);
        with_victims = either(with_victims, useful);
    }
    return partners;
}

/* Once the sink holds a pair, only smaller ones are of interest. */
static void try_partners(Pairing *pairing, const Als *b, const Als *block, Block partners)
{
    const uint64_t words[BLOCK_WORDS] = {partners.low[0], partners.low[1], partners.high[0],
                                         partners.high[1]};
    for (int i = 0; i < BLOCK_WORDS; i++) {
        for (uint64_t word = words[i]; word; word &= word - 1) {
            const Als *a = block + 64 * i + __builtin_ctzll(word);
            if (a->size + b->size > pairing->most_cells)
                return;
            if (!digits_with_victims(a, b, als_restricted_commons(a, b)))
                continue;
            report_pair(pairing, a, b);
            if (pairing->sink->holding)
                pairing->most_cells = a->size + b->size - 1;
        }
    }
}

static Block block_with(int index)
{
    uint64_t words[BLOCK_WORDS];
    for (int i = 0; i < BLOCK_WORDS; i++)
        words[i] = (uint64_t)(index / 64 == i) << index % 64;
    return (Block){{words[0], words[1]}, {words[2], words[3]}};
}

/* Pairs each set from `block` on with the earlier sets of that block. */
static void search_block(Pairing *pairing, const Als *block)
{
    memset(pairing->seen_by, 0, sizeof pairing->seen_by);
    const Als *end = pairing->sets->each + pairing->sets->count;
    for (const Als *als = block; als < end && block->size + als->size <= pairing->most_cells;
         als++) {
        if (bits_count(als->seen_digits) < 2)
            continue;
        Block partners = meet_and_join(pairing, als, block_with((int)(als - block)));
        try_partners(pairing, als, block, partners);
    }
}

Search find_als_xz(const Position *pos, Workspace *work, StepSink *sink)
{
    const AlsList *sets = als_list(pos, work);
    Pairing *pairing = work_alloc(work, sizeof *pairing);
    if (!sets || !pairing)
        return SEARCH_STOP;
    pairing->pos = pos;
    pairing->sink = sink;
    pairing->sets = sets;
    pairing->most_cells = work_max_length(work, 2 * MAX_ALS_SIZE, sink_most_truths(sink));
    for (int start = 0; start < sets->count; start += BLOCK_SETS)
        if (work_spend(work, (uint64_t)sets->count))
            search_block(pairing, sets->each + start);
    return SEARCH_CONTINUE;
}
