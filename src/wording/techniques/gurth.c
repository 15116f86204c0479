/* Gurth's symmetry. */
#include "proof/witness/gurth.h"
#include "wording/wording.h"

enum {
    SIDE = 9
};

static bool moves_any(const uint8_t images[SIDE])
{
    bool moves = false;
    for (int i = 0; i < SIDE; i++)
        moves |= images[i] != i;
    return moves;
}

/* "(19)(28)", without what stays in place. */
static void write_cycles(Text *out, const uint8_t images[SIDE])
{
    unsigned done = 0;
    for (int first = 0; first < SIDE; first++) {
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
static void say_moves(Text *out, const char *what, const uint8_t images[SIDE])
{
    unsigned done = 0;
    for (int first = 0; first < SIDE; first++) {
        if (bits_has(done, first) || images[first] == first)
            continue;
        text_add(out, "%s%d", done ? ", " : what, first + 1);
        bool swap = images[images[first]] == first;
        for (int at = first; !bits_has(done, at); at = images[at]) {
            if (!swap || at == first)
                text_add(out, swap ? " with %d" : " to %d", images[at] + 1);
            done |= 1U << at;
        }
    }
    text_put(out, done ? ")" : "");
}

/* NULL for a symmetry that is no plain turn or mirror. */
static const char *plain_motion(const Transform *transform)
{
    bool kept[2] = {true, true}, reversed[2] = {true, true};
    for (int i = 0; i < SIDE; i++) {
        kept[0] &= transform->rows[i] == i;
        kept[1] &= transform->columns[i] == i;
        reversed[0] &= transform->rows[i] == SIDE - 1 - i;
        reversed[1] &= transform->columns[i] == SIDE - 1 - i;
    }
    if (!transform->transposed)
        return reversed[0] && reversed[1] ? "given a half turn" : NULL;
    if (kept[0])
        return kept[1]       ? "mirrored in the diagonal from r1c1"
               : reversed[1] ? "given a quarter turn clockwise"
                             : NULL;
    if (reversed[0])
        return reversed[1] ? "mirrored in the diagonal from r1c9"
               : kept[1]   ? "given a quarter turn anticlockwise"
                           : NULL;
    return NULL;
}

static void say_motion(Text *out, const Transform *transform)
{
    if (plain_motion(transform)) {
        SAY(out, "the grid is ", plain_motion(transform));
    } else {
        text_put(out, transform->transposed
                          ? "the grid is mirrored in the diagonal from r1c1, then rearranged"
                          : "the grid is rearranged");
        say_moves(out, " by rows (", transform->rows);
        say_moves(out, moves_any(transform->rows) ? " and by columns (" : " by columns (",
                  transform->columns);
    }
    say_moves(out, " and the digits are exchanged (", transform->digits);
}

/* Why one candidate falls, by the nearest image that shows it. */
static void say_example(Text *out, const Position *pos, const Transform *transform,
                        Candidate candidate)
{
    Candidate image = transform_candidate(transform, candidate);
    while (image != candidate && position_has(pos, image) &&
           !candidates_are_rivals(candidate, image))
        image = transform_candidate(transform, image);
    Digit digit = candidate_digit(candidate), other = candidate_digit(image);
    SAY(out, " For instance, ", article_for(digit), " ", digit_name(digit).chars, " in ",
        cell_name(candidate_cell(candidate)).chars, " goes with ", article_for(other), " ",
        digit_name(other).chars, " in ",
        candidate_cell(image) == candidate_cell(candidate) ? "the same cell"
                                                           : cell_name(candidate_cell(image)).chars,
        candidates_has(&pos->placed, image) ? ", which is there already."
        : position_has(pos, image)          ? ", but they cannot both hold."
                                            : ", which is ruled out.");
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

static void say_gurth(Text *out, const Position *pos, const Step *step)
{
    Transform transform;
    gurth_read(&step->witness, &transform);
    text_put(out, "The givens look just the same when ");
    say_motion(out, &transform);
    text_put(out, ". The puzzle has only one solution, so that must look the same too.");
    say_example(out, pos, &transform, example_of(pos, step, &transform));
    text_put(out, " In this way, ");
    say_conclusion(out, step);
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
            SAY(out, gap, labels[i]);
            write_cycles(out, images[i]);
            gap = ", ";
        }
    }
}

const Wording gurth_wording = {say_gurth, write_gurth};
