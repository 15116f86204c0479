/* Gurth's symmetry. */
#include <string.h>

#include "proof/witness/gurth.h"
#include "wording/techniques/technique.h"

static bool moves_any(const uint8_t images[HOUSE_SIZE])
{
    return memcmp(images, (uint8_t[HOUSE_SIZE]){0, 1, 2, 3, 4, 5, 6, 7, 8}, HOUSE_SIZE) != 0;
}

/* "(19)(28)", without what stays in place. */
static void write_cycles(Text *out, const uint8_t images[HOUSE_SIZE])
{
    unsigned done = 0;
    for (int first = 0; first < HOUSE_SIZE; first++) {
        if (bits_has(done, first) || images[first] == first)
            continue;
        text_put(out, "(");
        for (int at = first; !bits_has(done, at); at = images[at]) {
            text_add(out, "%d", at + 1);
            done |= 1U << at;
        }
        text_put(out, ")");
    }
}

/* "1 with 9, 2 with 8" for swaps, and "3 to 4 to 5 to 3" for longer cycles. */
static Phrases moves_of(const Speech *out, const uint8_t images[HOUSE_SIZE])
{
    Phrases moves = phrases_for(out);
    unsigned done = 0;
    for (int first = 0; first < HOUSE_SIZE; first++) {
        Numbers cycle = list_for(out, ITEM_NUMBER);
        int length = 0;
        for (int at = first; !bits_has(done, at); at = images[at], length++) {
            list_add(&cycle, at + 1);
            done |= 1U << at;
        }
        list_add(&cycle, first + 1);
        if (length == 2)
            say_swap(&moves, first + 1, images[first] + 1);
        else if (length > 2)
            say_cycle(&moves, cycle);
    }
    return moves;
}

static bool reverses(const uint8_t images[HOUSE_SIZE])
{
    return memcmp(images, (uint8_t[HOUSE_SIZE]){8, 7, 6, 5, 4, 3, 2, 1, 0}, HOUSE_SIZE) == 0;
}

static Phrases say_motion(Speech *out, const Transform *transform)
{
    const uint8_t *rows = transform->rows, *columns = transform->columns;
    bool transposed = transform->transposed;
    if (reverses(rows) && reverses(columns))
        return transposed ? say_mirrored(out, cell_at(0, HOUSE_SIZE - 1)) : say_half_turn(out);
    if (transposed && !moves_any(rows) && !moves_any(columns))
        return say_mirrored(out, cell_at(0, 0));
    if (transposed && !moves_any(rows) && reverses(columns))
        return say_turn_right(out);
    if (transposed && reverses(rows) && !moves_any(columns))
        return say_turn_left(out);
    return say_rearranged(out, transposed);
}

/* Why one candidate falls, by the nearest image that shows it. */
static void tell_example(Speech *out, const Position *pos, const Transform *transform,
                         Candidate candidate)
{
    Candidate image = transform_candidate(transform, candidate);
    while (image != candidate && position_has(pos, image) &&
           !candidates_are_rivals(candidate, image))
        image = transform_candidate(transform, image);
    Cell cell = candidate_cell(candidate);
    (candidates_has(&pos->placed, image) ? say_image_placed
     : position_has(pos, image)
         ? say_image_rival
         : say_image_gone)(out, candidate_digit(candidate), cell, candidate_digit(image),
                           cell_bit(candidate_cell(image)) & ~cell_bit(cell));
}

static Candidate example_of(const Position *pos, const Step *step, const Transform *transform)
{
    Candidate placed = candidates_first(&step->place);
    if (placed == NO_CANDIDATE)
        return candidates_first(&step->eliminate);
    for (Candidate image = placed; (image = transform_candidate(transform, image)) != placed;)
        if (candidates_has(&pos->placed, image))
            return placed;
    Cell cell = candidate_cell(placed);
    return candidate_at(cell, bits_first(pos->digits[cell] & ~digit_bit(candidate_digit(placed))));
}

static void tell_gurth(Speech *out, const Position *pos, const Step *step)
{
    Transform transform;
    gurth_read(&step->witness, &transform);
    Phrases motion = say_motion(CLAUSE(out), &transform);
    say_symmetry(out, motion, moves_any(transform.digits));
    bool rearranged = motion.count && motion.first->item == MESSAGE_rearranged;
    if (rearranged && moves_any(transform.rows))
        say_rows_move(out, moves_of(out, transform.rows));
    if (rearranged && moves_any(transform.columns))
        say_columns_move(out, moves_of(out, transform.columns));
    if (moves_any(transform.digits))
        say_digits_move(out, moves_of(out, transform.digits));
    say_symmetric_solution(out);
    tell_example(out, pos, &transform, example_of(pos, step, &transform));
    say_in_this_way(out, conclusion_of(out, step));
}

static void write_gurth(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Transform transform;
    gurth_read(&step->witness, &transform);
    const char *labels[] = {"rows ", "columns ", "digits "};
    const uint8_t *images[] = {transform.rows, transform.columns, transform.digits};
    const char *gap = transform.transposed ? ", " : "";
    text_put(out, transform.transposed ? "transpose" : "");
    for (int i = 0; i < COUNT_OF(images); i++) {
        if (moves_any(images[i])) {
            notate(out, "{}{}", gap, labels[i]);
            write_cycles(out, images[i]);
            gap = ", ";
        }
    }
}

const Wording gurth_wording = {tell_gurth, write_gurth};
