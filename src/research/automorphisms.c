/* For each order of the rows, places the columns one by one while some renaming still fits. */
#include "research/inspect.h"

typedef struct {
    const Givens *puzzle;
    Transform transform;
    void (*each)(void *context, const Transform *);
    void *context;
} Matching;

typedef struct {
    int8_t to[DIGIT_COUNT];
    Digits used;
} Renaming;

/* Whether line `index` may go to `place`, after those before it: the lines of a chute stay
 * together. */
static bool may_place(const uint8_t *places, int index, int place)
{
    for (int before = 0; before < index; before++)
        if (places[before] == place ||
            (before / 3 == index / 3) != (places[before] / 3 == place / 3))
            return false;
    return true;
}

static bool column_matches(const Matching *match, int column, Renaming *renaming)
{
    const Transform *transform = &match->transform;
    for (int row = 0; row < DIGIT_COUNT; row++) {
        Cell cell = transform->transposed ? cell_at(column, row) : cell_at(row, column);
        Digit from = (Digit)match->puzzle->digits[cell],
              to = (Digit)match->puzzle->digits[transform_cell(transform, cell)];
        if (from == NO_DIGIT || to == NO_DIGIT) {
            if (from != to)
                return false;
        } else if (renaming->to[from] != to) {
            if (renaming->to[from] != NO_DIGIT || bits_has(renaming->used, to))
                return false;
            renaming->to[from] = (int8_t)to;
            renaming->used |= digit_bit(to);
        }
    }
    return true;
}

static void place_columns(Matching *match, int column, const Renaming *so_far)
{
    if (column == DIGIT_COUNT) {
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) /* one that is never given stays */
            match->transform.digits[digit] =
                (uint8_t)(so_far->to[digit] == NO_DIGIT ? digit : so_far->to[digit]);
        match->each(match->context, &match->transform);
        return;
    }
    for (int place = 0; place < DIGIT_COUNT; place++) {
        Renaming renaming = *so_far;
        match->transform.columns[column] = (uint8_t)place;
        if (may_place(match->transform.columns, column, place) &&
            column_matches(match, column, &renaming))
            place_columns(match, column + 1, &renaming);
    }
}

static void place_rows(Matching *match, int row)
{
    if (row == DIGIT_COUNT) {
        Renaming none = {.used = 0};
        memset(none.to, NO_DIGIT, sizeof none.to);
        place_columns(match, 0, &none);
        return;
    }
    for (int place = 0; place < DIGIT_COUNT; place++) {
        match->transform.rows[row] = (uint8_t)place;
        if (may_place(match->transform.rows, row, place))
            place_rows(match, row + 1);
    }
}

void list_automorphisms(const Givens *puzzle, void (*each)(void *context, const Transform *),
                        void *context)
{
    Matching match = {puzzle, transform_identity(), each, context};
    place_rows(&match, 0);
    match.transform.transposed = true;
    place_rows(&match, 0);
}
