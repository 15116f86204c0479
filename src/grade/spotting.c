/* A panel of simulated players fills the cells of a run of singles.
 *
 * A cell has four reasons to be a single: its digit's last place in the box, row or column, and its
 * own last candidate. A reason holds once the rivals in it are gone, and a player then notices it
 * after a random wait. The waits are exponential, so with twice as many reasons on offer the next
 * move comes twice as soon. A cell is filled when the first of its reasons is noticed.
 *
 * With the waits drawn beforehand, the times are shortest paths. They are found for all the players
 * side by side, by lowering estimates in a few passes over the run. */
#include "grade/spotting.h"

#include <string.h>

#include "support/random.h"

enum {
    PLAYERS = 32,
    REASONS = 4,
    PASSES = 3, /* more would lower a typical result by under 2% */
    MAX_RIVALS = REASONS * 8,
    WAIT_POOL = 8 * PLAYERS,

    /* Later than any real time, with room to add a wait. */
    NEVER = 30000
};

/* How many times as long as in a box a single takes to notice, for its cell, box, row and
 * column. Fitted by scripts/fit_score.py. */
static const int16_t slowness[REASONS] = {12, 1, 2, 2};

/* The middles of 32 equally likely ranges of an exponential wait whose mean is SPOTTING_TICKS. */
static const uint8_t wait_quantiles[PLAYERS] = {0,  1,  1,  2,  2,  3,  4,  4,  5,  6,  6,
                                                7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 18,
                                                19, 21, 23, 25, 28, 31, 35, 41, 49, 67};

typedef int16_t Eight __attribute__((vector_size(16)));

/* A time for each player. With the parts named, compilers keep them in registers. */
typedef struct {
    Eight a, b, c, d;
} Times;

typedef struct {
    Times filled;
    uint16_t rivals[MAX_RIVALS];
    uint8_t reason_end[REASONS];
    uint8_t first_wait[REASONS]; /* the players' waits lie side by side in the pool */
} Move;

typedef struct {
    Times gone[CANDIDATE_COUNT];
    Move moves[CELL_COUNT];
    int16_t waits[WAIT_POOL + PLAYERS];
} Panel;

static inline Times all_at(int16_t time)
{
    Eight eight = (Eight){0} + time;
    return (Times){eight, eight, eight, eight};
}

static inline Eight least(Eight x, Eight y)
{
    Eight result;
    for (int i = 0; i < 8; i++)
        result[i] = x[i] < y[i] ? x[i] : y[i];
    return result;
}

static inline Eight most(Eight x, Eight y)
{
    Eight result;
    for (int i = 0; i < 8; i++)
        result[i] = x[i] > y[i] ? x[i] : y[i];
    return result;
}

static inline Times earlier(Times x, Times y)
{
    return (Times){least(x.a, y.a), least(x.b, y.b), least(x.c, y.c), least(x.d, y.d)};
}

static inline Times later(Times x, Times y)
{
    return (Times){most(x.a, y.a), most(x.b, y.b), most(x.c, y.c), most(x.d, y.d)};
}

static inline Times after(Times start, const int16_t waits[PLAYERS], int16_t factor)
{
    Times wait;
    memcpy(&wait, waits, sizeof wait);
    return (Times){start.a + wait.a * factor, start.b + wait.b * factor, start.c + wait.c * factor,
                   start.d + wait.d * factor};
}

static void fill_pool(Panel *panel, Random *random)
{
    for (int start = 0; start < COUNT_OF(panel->waits); start += PLAYERS) {
        uint8_t order[PLAYERS] = {0};
        random_order(random, order, PLAYERS);
        for (int i = 0; i < PLAYERS; i++)
            panel->waits[start + i] = wait_quantiles[order[i]];
    }
}

static void prepare_move(Move *move, const Position *pos, Candidate single, Random *random)
{
    Cell cell = candidate_cell(single);
    Digit digit = candidate_digit(single);
    int count = 0;
    FOR_EACH_DIGIT (other, pos->digits[cell] & ~digit_bit(digit))
        move->rivals[count++] = (uint16_t)candidate_at(cell, other);
    move->reason_end[0] = (uint8_t)count;

    const House houses[] = {box_of(cell), row_of(cell), column_of(cell)};
    for (int reason = 1; reason < REASONS; reason++) {
        FOR_EACH_CELL (other, places_in(pos, houses[reason - 1], digit) & ~cell_bit(cell))
            move->rivals[count++] = (uint16_t)candidate_at(other, digit);
        move->reason_end[reason] = (uint8_t)count;
    }
    uint64_t bits = random_next(random);
    for (int reason = 0; reason < REASONS; reason++)
        move->first_wait[reason] = (uint8_t)(bits >> 8 * reason);
    move->filled = all_at(NEVER);
}

static void hasten(Panel *panel, Move *move)
{
    Times filled = move->filled;
    int rival = 0;
#pragma GCC unroll 4
    for (int reason = 0; reason < REASONS; reason++) {
        Times holds = all_at(0);
        for (; rival < move->reason_end[reason]; rival++)
            holds = later(holds, panel->gone[move->rivals[rival]]);
        const int16_t *waits = &panel->waits[move->first_wait[reason]];
        filled = earlier(filled, after(holds, waits, slowness[reason]));
    }
    move->filled = filled;
    while (rival > 0) {
        Times *gone = &panel->gone[move->rivals[--rival]];
        *gone = earlier(*gone, filled);
    }
}

static uint32_t total_of(Times times)
{
    int16_t each[PLAYERS];
    memcpy(each, &times, sizeof each);
    uint32_t total = 0;
    for (int player = 0; player < PLAYERS; player++)
        total += (uint32_t)each[player];
    return total;
}

uint32_t spotting_effort(const Position *pos, const Singles *singles)
{
    Panel panel;
    Random random = {0};
    fill_pool(&panel, &random);
    FOR_EACH_CANDIDATE (candidate, &pos->candidates)
        panel.gone[candidate] = all_at(NEVER);
    for (int i = 0; i < singles->count; i++)
        prepare_move(&panel.moves[i], pos, singles->each[i], &random);

    for (int pass = 0; pass < PASSES; pass++)
        for (int i = 0; i < singles->count; i++)
            hasten(&panel, &panel.moves[i]);

    uint32_t total = 0;
    Times end = all_at(0);
    for (int i = 0; i < singles->count; i++) {
        total += total_of(panel.moves[i].filled);
        end = later(end, panel.moves[i].filled);
    }
    total += total_of(end) * (uint32_t)(cells_count(pos->open) - singles->count);
    return total / PLAYERS;
}
