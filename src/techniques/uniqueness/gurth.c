/* Gurth's Symmetrical Placement. A symmetry of the grid, with a renaming of digits, that maps the
 * givens onto themselves maps the solution onto a solution, and so onto itself. A candidate and its
 * images are then all true or all false. The search tries every symmetry, so it also finds those
 * that a shuffle of rows and columns has disguised. */
#include "grid/transform.h"
#include "support/random.h"
#include "techniques/finder.h"

enum {
    LINE_COUNT = 18,

    REFINEMENTS = 2
};

typedef struct {
    const Position *pos;
    StepSink *sink;

    /* A line can only be mapped to one with the same signature. */
    uint64_t signatures[LINE_COUNT];
    Transform transform;
} Seeker;

/* The renaming so far. */
typedef struct {
    uint8_t image[DIGIT_COUNT];
    Digits mapped, used;
} Renaming;

/* Each round sums, for every house and digit, what its givens know of their surroundings. Rows and
 * columns count alike, so that a mirror image has the same signatures. */
static void sign_lines(Seeker *seeker)
{
    const Position *pos = seeker->pos;
    uint64_t signs[2][HOUSE_COUNT + DIGIT_COUNT] = {0};
    for (int round = 0; round <= REFINEMENTS; round++) {
        const uint64_t *old = signs[round % 2];
        uint64_t *new = signs[(round + 1) % 2];
        FOR_EACH_CELL (cell, pos->givens) {
            int digit = HOUSE_COUNT + pos->value[cell];
            uint64_t sign = scramble(scramble(old[row_of(cell)]) + scramble(old[column_of(cell)]) +
                                     3 * old[box_of(cell)] + 5 * old[digit]);
            FOR_EACH_HOUSE (house, houses_of(cell))
                new[house] += sign;
            new[digit] += sign;
        }
    }
    for (House line = 0; line < LINE_COUNT; line++)
        seeker->signatures[line] = signs[(REFINEMENTS + 1) % 2][line];
}

static void add_numbers(Witness *witness, int index, const uint8_t *numbers, int count)
{
    witness_begin(witness, ROLE_SYMMETRY, index);
    for (int i = 0; i < count; i++)
        witness_add(witness, ITEM_NUMBER, numbers[i]);
}

/* A cell that is left with one candidate takes it. */
static void submit(const Seeker *seeker, const Candidates *true_ones, const Candidates *false_ones)
{
    const Transform *transform = &seeker->transform;
    Step *step = step_begin(seeker->sink);
    step->place = *true_ones;
    step->eliminate = *false_ones;
    FOR_EACH_CELL (cell, candidates_cells(false_ones)) {
        Digits left = seeker->pos->digits[cell] & ~candidates_digits(false_ones, cell_bit(cell));
        if (bits_count(left) == 1)
            step_place(step, candidate_at(cell, bits_first(left)));
    }
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        step->eliminate.with[digit] &= ~candidates_cells(&step->place);
    step->cells = candidates_cells(&step->place) | candidates_cells(&step->eliminate);
    add_numbers(&step->witness, 0, transform->rows, HOUSE_SIZE);
    add_numbers(&step->witness, 1, transform->columns, HOUSE_SIZE);
    add_numbers(&step->witness, 2, transform->digits, DIGIT_COUNT);
    add_numbers(&step->witness, 3, &(uint8_t){transform->transposed}, 1);
    step_submit(seeker->sink, step);
}

/* First the candidates that clash with an image of their own, and then what carries over from the
 * solving done so far. */
static void conclude(const Seeker *seeker)
{
    const Position *pos = seeker->pos;
    Candidates none = {0}, clashing = {0}, true_ones = {0}, false_ones = {0};
    FOR_EACH_CANDIDATE (candidate, &pos->candidates) {
        Candidate image = candidate;
        while ((image = transform_candidate(&seeker->transform, image)) != candidate) {
            if (candidates_are_rivals(candidate, image))
                candidates_add(&clashing, candidate);
            else if (!position_has(pos, image))
                candidates_add(candidates_has(&pos->placed, image) ? &true_ones : &false_ones,
                               candidate);
        }
    }
    candidates_remove_all(&false_ones, &clashing);
    submit(seeker, &none, &clashing);
    submit(seeker, &true_ones, &false_ones);
}

/* Whether the givens that end in this column land on givens, under one renaming. */
static bool column_fits(const Seeker *seeker, int column, Renaming *renaming)
{
    const Position *pos = seeker->pos;
    const Transform *transform = &seeker->transform;
    for (int row = 0; row < HOUSE_SIZE; row++) {
        Cell from = transform->transposed ? cell_at(column, row) : cell_at(row, column);
        Cell to = cell_at(transform->rows[row], transform->columns[column]);
        if (cells_has(pos->givens, from) != cells_has(pos->givens, to))
            return false;
        if (!cells_has(pos->givens, from))
            continue;
        Digit digit = (Digit)pos->value[from], image = (Digit)pos->value[to];
        if (bits_has(renaming->mapped, digit) ? renaming->image[digit] != image
                                              : bits_has(renaming->used, image))
            return false;
        renaming->image[digit] = (uint8_t)image;
        renaming->mapped |= digit_bit(digit);
        renaming->used |= digit_bit(image);
    }
    return true;
}

/* A digit that is no given maps to itself. */
static void complete(Seeker *seeker, const Renaming *renaming)
{
    Transform *transform = &seeker->transform;
    bool moves = transform->transposed;
    for (int i = 0; i < HOUSE_SIZE; i++) {
        transform->digits[i] = bits_has(renaming->mapped, i) ? renaming->image[i] : (uint8_t)i;
        moves |= transform->rows[i] != i || transform->columns[i] != i;
    }
    if (moves)
        conclude(seeker);
}

/* Chooses the image of each row, and then of each column. */
static void map_line(Seeker *seeker, House line, Houses used, const Renaming *renaming)
{
    if (line == LINE_COUNT) {
        complete(seeker, renaming);
        return;
    }
    if (!work_spend(seeker->sink->work, 1))
        return;
    bool is_column = line >= FIRST_COLUMN;
    uint8_t *images = is_column ? seeker->transform.columns : seeker->transform.rows;
    int index = line % HOUSE_SIZE;
    uint64_t signature =
        seeker->signatures[seeker->transform.transposed ? (line + HOUSE_SIZE) % LINE_COUNT : line];
    FOR_EACH_HOUSE (image, (is_column ? ALL_COLUMNS : ALL_ROWS) & ~used) {
        if (seeker->signatures[image] != signature ||
            (index % 3 && image % HOUSE_SIZE / 3 != images[index - 1] / 3))
            continue;
        images[index] = (uint8_t)(image % HOUSE_SIZE);
        Renaming fuller = *renaming;
        if (!is_column || column_fits(seeker, index, &fuller))
            map_line(seeker, line + 1, used | house_bit(image), &fuller);
    }
}

Search find_gurth_symmetry(const Position *pos, Workspace *work, StepSink *sink)
{
    Seeker seeker = {.pos = pos, .sink = sink};
    sign_lines(&seeker);
    map_line(&seeker, 0, 0, &(Renaming){0});
    seeker.transform.transposed = true;
    map_line(&seeker, 0, 0, &(Renaming){0});
    return SEARCH_CONTINUE;
}
