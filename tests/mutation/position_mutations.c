/* Damage to the position. */
#include "tests/mutation/mutations.h"

/* What the filled cells allow. */
static Candidates allowed_by(const Board *board)
{
    Position pos = position_empty();
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (board->value[cell] != NO_DIGIT)
            position_place(&pos, candidate_at(cell, board->value[cell]));
    return pos.candidates;
}

static Candidate new_member(const Candidates *set, const Turn *turn)
{
    int site = new_site(turn, candidates_count(set));
    return site < 0 ? NO_CANDIDATE : nth_candidate(set, site);
}

/* A candidate of the step's surroundings that it does not have, with room made for it: whatever
 * filled cell ruled it out is emptied. */
static Candidate restore_one(Draft *draft, const Turn *turn)
{
    Board *board = &draft->board;
    Candidates absent = draft_surroundings(draft);
    candidates_remove_all(&absent, &board->candidates);
    Candidate restored = new_member(&absent, turn);
    if (restored == NO_CANDIDATE)
        return restored;
    Cell home = candidate_cell(restored);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int8_t digit = board->value[cell];
        if (digit != NO_DIGIT &&
            (cell == home || candidates_are_rivals(restored, candidate_at(cell, digit)))) {
            candidates_add(&board->candidates, candidate_at(cell, digit));
            board->value[cell] = NO_DIGIT;
            board->givens &= ~cell_bit(cell);
        }
    }
    candidates_add(&board->candidates, restored);
    return restored;
}

static bool restore_candidate(Draft *draft, const Turn *turn)
{
    return restore_one(draft, turn) != NO_CANDIDATE;
}

static bool restore_and_eliminate(Draft *draft, const Turn *turn)
{
    Candidate restored = restore_one(draft, turn);
    if (restored != NO_CANDIDATE)
        draft_insert(draft, 0, (DraftEntry){FIELD_ELIMINATE, restored});
    return restored != NO_CANDIDATE;
}

/* It joins a part that lists candidates, such as the fins, the guardians or a node. */
static bool restore_and_list(Draft *draft, const Turn *turn)
{
    int listed = draft_count(draft, FIELD_PART_CANDIDATES);
    Candidate restored = listed ? restore_one(draft, turn) : NO_CANDIDATE;
    if (restored == NO_CANDIDATE)
        return false;
    int at = draft_find(draft, FIELD_PART_CANDIDATES, random_below(turn->random, listed));
    draft_insert(draft, at, (DraftEntry){FIELD_PART_CANDIDATES, restored});
    return true;
}

static bool restore_marks(Draft *draft, const Turn *turn)
{
    draft->board.candidates = allowed_by(&draft->board);
    return turn->number == 0;
}

static bool empty_the_grid(Draft *draft, const Turn *turn)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        draft->board.value[cell] = NO_DIGIT;
    draft->board.givens = NO_CELLS;
    return restore_marks(draft, turn);
}

static Candidate open_one(const Draft *draft, const Turn *turn)
{
    Candidates open = draft_surroundings(draft);
    candidates_keep(&open, &draft->board.candidates);
    return new_member(&open, turn);
}

static bool remove_candidate(Draft *draft, const Turn *turn)
{
    Candidate removed = open_one(draft, turn);
    if (removed != NO_CANDIDATE)
        candidates_remove(&draft->board.candidates, removed);
    return removed != NO_CANDIDATE;
}

static bool enter_digit(Draft *draft, const Turn *turn)
{
    Candidate entered = open_one(draft, turn);
    if (entered != NO_CANDIDATE)
        draft->board.value[candidate_cell(entered)] = (int8_t)candidate_digit(entered);
    return entered != NO_CANDIDATE;
}

static bool give_digit(Draft *draft, const Turn *turn)
{
    Candidate given = new_member(&draft->board.candidates, turn);
    if (given == NO_CANDIDATE)
        return false;
    draft->board.value[candidate_cell(given)] = (int8_t)candidate_digit(given);
    draft->board.givens |= cell_bit(candidate_cell(given));
    return true;
}

/* Those of a uniqueness pattern come first, since it matters there what is given. */
static Cell filled_cell(const Draft *draft, const Turn *turn)
{
    Candidates filled = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (draft->board.value[cell] != NO_DIGIT)
            candidates_add(&filled, candidate_at(cell, draft->board.value[cell]));
    Candidates near = draft_surroundings(draft);
    candidates_keep(&near, &filled);
    Candidate chosen = new_member(turn->number < candidates_count(&near) ? &near : &filled, turn);
    return chosen == NO_CANDIDATE ? NO_CELL : candidate_cell(chosen);
}

static bool empty_cell(Draft *draft, const Turn *turn)
{
    Board *board = &draft->board;
    Cell cell = filled_cell(draft, turn);
    if (cell == NO_CELL)
        return false;
    Candidates before = allowed_by(board);
    board->value[cell] = NO_DIGIT;
    board->givens &= ~cell_bit(cell);
    Candidates freed = allowed_by(board);
    candidates_remove_all(&freed, &before);
    candidates_add_all(&board->candidates, &freed);
    return true;
}

static bool replace_digit(Draft *draft, const Turn *turn)
{
    Cell cell = filled_cell(draft, turn);
    if (cell != NO_CELL)
        draft->board.value[cell] = (int8_t)random_below(turn->random, DIGIT_COUNT);
    return cell != NO_CELL;
}

static bool trade_given_and_entry(Draft *draft, const Turn *turn)
{
    Cell cell = filled_cell(draft, turn);
    if (cell != NO_CELL)
        draft->board.givens ^= cell_bit(cell);
    return cell != NO_CELL;
}

static bool change_basis(Draft *draft, const Turn *turn)
{
    draft->board.basis = turn->number ? NONET_BASIS_SOLVED_CELLS : NONET_BASIS_PENCIL_MARKS;
    return turn->number < 2;
}

/* Two rows of a band, so that it is still a proper puzzle. */
static bool swap_rows(Draft *draft, const Turn *turn)
{
    int row = new_site(turn, DIGIT_COUNT);
    if (row < 0)
        return false;
    int other = row / 3 * 3 + (row + 1) % 3;
    Board *board = &draft->board;
    Board old = *board;
    board->candidates = (Candidates){0};
    board->givens = NO_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int from_row = cell_row(cell) == row     ? other
                       : cell_row(cell) == other ? row
                                                 : cell_row(cell);
        Cell from = cell_at(from_row, cell_column(cell));
        board->value[cell] = old.value[from];
        board->givens |= cells_has(old.givens, from) ? cell_bit(cell) : NO_CELLS;
        FOR_EACH_DIGIT (digit, candidates_digits(&old.candidates, cell_bit(from)))
            candidates_add(&board->candidates, candidate_at(cell, digit));
    }
    return true;
}

const Mutation position_mutations[] = {
    {"restore a candidate", restore_candidate, FIELD(POSITION)},
    {"restore all marks", restore_marks, FIELD(POSITION)},
    {"empty the grid", empty_the_grid, FIELD(POSITION)},
    {"remove a candidate", remove_candidate, FIELD(POSITION)},
    {"enter a digit", enter_digit, FIELD(POSITION)},
    {"give a digit", give_digit, FIELD(POSITION)},
    {"empty a cell", empty_cell, FIELD(POSITION)},
    {"replace a digit", replace_digit, FIELD(POSITION)},
    {"trade given and entry", trade_given_and_entry, FIELD(POSITION)},
    {"change the basis", change_basis, FIELD(POSITION)},
    {"swap two rows", swap_rows, FIELD(POSITION)},
    {"restore a candidate and eliminate it", restore_and_eliminate, FIELD(COMBINED)},
    {"restore a candidate and list it", restore_and_list, FIELD(COMBINED)},
    {NULL, NULL, 0}};
