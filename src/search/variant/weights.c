#include "search/variant/weights.h"

enum {
    BASE_WEIGHT = 16,
    GUESS_WEIGHT = 10,
    GROUP_WEIGHT = 24, /* shared among its cells */
    BOX_WEIGHT = 9,    /* less, as a classic box takes the blame for its lines too */
    TERM_WEIGHT = 4,   /* of each cell of a sum or an automaton */
    FAILURES_TO_HALVE = 1024,
    FAILURES_TO_REHEAT = 64,
    COST_IF_NOT_HOT = 24
};

/* Sixteen times the logarithm to base two, roughly. */
static int log_of(uint32_t weight)
{
    int whole = 31 - __builtin_clz(weight);
    return 16 * whole + (int)((uint64_t)weight << 4 >> whole & 15);
}

static void add_weight(Weights *weights, int cell, uint32_t weight)
{
    weights->of_cell[cell] += weight;
    weights->costs.of_cell[cell] = (uint16_t)(384 - log_of(weights->of_cell[cell]));
}

static void add_weights(Weights *weights, CellList cells, uint32_t weight)
{
    for (int i = 0; i < cells.count; i++)
        add_weight(weights, cells.each[i], weight);
}

static void add_sum_weights(Weights *weights, const RunSum *sum, uint32_t weight)
{
    for (int run = 0; run < sum->run_count; run++)
        add_weights(weights, sum->runs[run].cells, weight);
}

static void add_automaton_weights(Weights *weights, const Model *model, int index)
{
    const Automaton *automaton = &model->rules->shapes.automata[index];
    add_weights(weights, (CellList){automaton->cells, automaton->cell_count}, TERM_WEIGHT);
}

/* Until failures say better, the cells under the most clues come first. */
void weights_start(Weights *weights, const Model *model)
{
    *weights = (Weights){0};
    for (int cell = 0; cell < model->cell_count; cell++) {
        int arcs = model->first_arc[cell + 1] - model->first_arc[cell];
        add_weight(weights, cell, BASE_WEIGHT + BASE_WEIGHT / 2 * arcs);
    }
    for (const Group *group = model->groups; group < model->groups + model->group_count; group++)
        if (group->set_count)
            add_weights(weights, group->cells, 2 * BASE_WEIGHT / group->set_count);
    for (int i = 0; i < model->sum_count; i++)
        add_sum_weights(weights, &model->sums[i], BASE_WEIGHT / 2);
    for (int i = 0; i < model->automaton_count; i++)
        add_automaton_weights(weights, model, i);

    /* Pair rules can make one digit scarce, as thermometers do 1 and 9, and it then pays to place
     * that digit all over the grid first. Under sums it does not. */
    bool has_sums = model->sum_count || model->variable_count > model->cell_count;
    if (model->first_arc[model->cell_count] && !has_sums)
        weights->costs.if_not_hot = COST_IF_NOT_HOT;
}

DigitSet weights_heaviest_digit(const Weights *weights, DigitSet digits)
{
    int best = bits_first(digits);
    FOR_EACH_BIT (digit, digits)
        best = weights->of_digit[digit] > weights->of_digit[best] ? digit : best;
    return 1U << best;
}

/* A digit is hot if it fails twice as often as the average. */
static void find_hot_digit(Weights *weights, int size)
{
    DigitSet heaviest = weights_heaviest_digit(weights, digits_up_to(size));
    uint32_t total = 0;
    for (int digit = 0; digit < size; digit++)
        total += weights->of_digit[digit];
    bool is_hot = weights->of_digit[bits_first(heaviest)] * size > 2 * total;
    weights->costs.hot_digit = is_hot ? (uint16_t)heaviest : 0;
}

static void halve(Weights *weights, const Model *model)
{
    for (int cell = 0; cell < model->cell_count; cell++)
        add_weight(weights, cell, -(weights->of_cell[cell] / 2));
    for (int digit = 0; digit < SWARM_SIZE; digit++)
        weights->of_digit[digit] /= 2;
}

void weights_note_failure(Weights *weights, const Model *model, int constraint, LastGuess guess)
{
    add_weight(weights, guess.cell, GUESS_WEIGHT);
    if (guess.digit)
        weights->of_digit[bits_first(guess.digit)]++;
    int sum = constraint - model->group_count, automaton = sum - model->sum_count;
    if (sum < 0) {
        CellList cells = model->groups[constraint].cells;
        int weight = constraint < model->classic_houses ? BOX_WEIGHT : GROUP_WEIGHT;
        add_weights(weights, cells, weight / cells.count);
    } else if (automaton < 0) {
        add_sum_weights(weights, &model->sums[sum], TERM_WEIGHT);
    } else if (automaton < model->automaton_count) {
        add_automaton_weights(weights, model, automaton);
    }
    if (++weights->failures % FAILURES_TO_REHEAT == 0)
        find_hot_digit(weights, model->rules->size);
    if (weights->failures % FAILURES_TO_HALVE == 0)
        halve(weights, model);
}
