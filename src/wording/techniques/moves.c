#include "wording/techniques/moves.h"

enum {
    MOST_MOVES_IN_A_PARAGRAPH = 3
};

/* The arguments of an entry in a list of cases. */
enum {
    START,
    MOVES
};

void tell_moves(Speech *out, Phrases start, Speech moves)
{
    say_suppose(out, start);
    if (moves.count <= MOST_MOVES_IN_A_PARAGRAPH)
        say_paragraph(out, moves);
    else
        for (int number = 1; moves.count; number++)
            say_numbered(out, number, list_take(&moves));
}

void add_case(Phrases *cases, Phrases start, Speech moves)
{
    speech_add(cases, 0, (List[]){[START] = start, [MOVES] = moves}, 2);
}

/* The numbers of the cases that end with these moves. */
static Numbers cases_ending(const Phrases *cases, const Speech *ending)
{
    Numbers numbers = list_for(cases, ITEM_NUMBER);
    int number = 1;
    for (const Entry *each = cases->first; each; each = each->next, number++)
        if (list_ends_with(each->arguments[MOVES], *ending))
            list_add(&numbers, number);
    return numbers;
}

void tell_cases(Speech *out, Phrases cases)
{
    int number = 1;
    for (const Entry *each = cases.first; each; each = each->next, number++) {
        Speech moves = each->arguments[MOVES], line = phrases_for(out);
        (moves.count ? say_case_start : say_case_at_once)(&line, number, each->arguments[START]);
        for (int sharing = 1; moves.count;) {
            Numbers sharers = cases_ending(&cases, &moves);
            if (!sharers.count || sharers.last->item != number)
                break;
            if (sharers.count > sharing) {
                say_line(out, line);
                line = say_cases_meet(CLAUSE(out), sharers);
                sharing = sharers.count;
            }
            const Entry *move = list_take(&moves).first;
            speech_add(&line, move->item, move->arguments, move->argument_count);
        }
        say_line(out, line);
    }
}
