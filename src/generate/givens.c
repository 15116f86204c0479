#include "generate/givens.h"

#include "grid/canon.h"
#include "search/kernel.h"

bool givens_list_add(GivensList *list, const Givens *givens)
{
    list->failed |=
        list->count == MAX_LISTED ||
        !array_append(&list->each, &list->count, &list->capacity, givens, sizeof *givens);
    return !list->failed;
}

bool cells_list_add(CellsList *list, Cells cells)
{
    list->failed |= list->count == MAX_LISTED ||
                    !array_append(&list->each, &list->count, &list->capacity, &cells, sizeof cells);
    return !list->failed;
}

bool givens_of_puzzle(const Puzzle *puzzle, Givens *givens)
{
    puzzle_givens(puzzle, givens->digits);
    return !puzzle->variant && puzzle->basis != NONET_BASIS_PENCIL_MARKS;
}

Givens givens_of_line(const char *line)
{
    Givens givens;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        givens.digits[cell] = (int8_t)(line[cell] == '.' ? NO_DIGIT : line[cell] - '1');
    return givens;
}

Cells given_cells(const Givens *givens)
{
    Cells cells = NO_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        cells |= cell_bit(cell) & -(uint64_t)(givens->digits[cell] != NO_DIGIT);
    return cells;
}

Givens givens_within(const Givens *grid, Cells cells)
{
    Givens givens;
    memset(givens.digits, NO_DIGIT, sizeof givens.digits);
    FOR_EACH_CELL (cell, cells)
        givens.digits[cell] = grid->digits[cell];
    return givens;
}

Givens minlex_of(const Givens *givens)
{
    Canon canon = canon_of_givens(givens->digits);
    Givens form;
    transform_givens(&canon.transform, givens->digits, form.digits);
    return form;
}

uint64_t givens_hash(const Givens *givens)
{
    Random mixer = {0};
    for (int row = 0; row < DIGIT_COUNT; row++) {
        for (int column = 0; column < DIGIT_COUNT; column++)
            mixer.state += (uint64_t)(givens->digits[cell_at(row, column)] + 1) << 4 * column;
        mixer.state = random_next(&mixer);
    }
    return mixer.state;
}

uint64_t class_hash(const Givens *givens)
{
    Givens form = minlex_of(givens);
    return givens_hash(&form);
}

static int compare_lines(const void *a, const void *b)
{
    const Givens *first = a, *second = b;
    Cell cell = 0;
    while (cell < CELL_COUNT - 1 && first->digits[cell] == second->digits[cell])
        cell++;
    return first->digits[cell] - second->digits[cell];
}

void givens_list_sort(GivensList *list)
{
    if (list->count)
        qsort(list->each, (size_t)list->count, sizeof *list->each, compare_lines);
}

/* A given is implied when there is no solution with any other digit in its cell. */
typedef struct {
    Node node;
    CellWalk untried;
    Cells implied;
    bool one_is_enough;
} Questioning;

static bool question_next(void *context, Job *job)
{
    Questioning *asking = context;
    Cell cell = walk_next_cell(&asking->untried);
    if (cell == NO_CELL || (asking->one_is_enough && !cells_empty(asking->implied)))
        return false;
    job->node = asking->node;
    job->node.cells[cell] ^= ALL_DIGITS;
    job->tag = (size_t)cell;
    job->limit = 1;
    job->shared = true;
    return true;
}

static void hear_answer(void *context, const Job *job)
{
    Questioning *asking = context;
    if (!job->found)
        asking->implied |= cell_bit((Cell)job->tag);
}

static Cells question(const Givens *givens, Cells among, bool one_is_enough)
{
    Questioning asking = {.untried = walk_cells(among), .one_is_enough = one_is_enough};
    node_from_givens(&asking.node, givens->digits);
    search_kernel()->run(
        &(Client){.start = question_next, .finish = hear_answer, .context = &asking});
    return asking.implied;
}

Cells implied_givens(const Givens *givens, Cells among)
{
    return question(givens, among, false);
}

bool givens_are_minimal(const Givens *givens)
{
    return cells_empty(question(givens, given_cells(givens), true));
}
