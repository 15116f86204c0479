#include "tests/mutation/choices.h"

#include <limits.h>

int any_site(const Turn *turn, int count)
{
    return count ? (turn->start + turn->number) % count : -1;
}

int new_site(const Turn *turn, int count)
{
    return turn->number < count ? any_site(turn, count) : -1;
}

Candidates draft_surroundings(const Draft *draft)
{
    Candidates around = {0};
    for (const DraftEntry *entry = draft->entries; entry < draft->entries + draft->count; entry++)
        if (entry->field == FIELD_TRUTHS || entry->field == FIELD_CELLS)
            FOR_EACH_DIGIT (digit, constraint_digits(entry->value))
                around.with[digit] |= constraint_cells(entry->value);
    return around;
}

Candidate nth_candidate(const Candidates *set, int nth)
{
    FOR_EACH_CANDIDATE (candidate, set)
        if (nth-- == 0)
            return candidate;
    return NO_CANDIDATE;
}

Candidate random_member(const Candidates *set, Random *random)
{
    Candidate member = nth_candidate(set, random_below(random, candidates_count(set)));
    return member == NO_CANDIDATE ? random_below(random, CANDIDATE_COUNT) : member;
}

/* Mostly an open candidate in the step or beside it, since a far one is too easy to refuse. */
static Candidate tempting_candidate(const Draft *draft, Random *random)
{
    enum {
        ANYWHERE,
        BESIDE,
        CHOICES = 4
    };
    int choice = random_below(random, CHOICES + 1);
    if (choice == ANYWHERE)
        return random_below(random, CANDIDATE_COUNT);
    Candidates near = draft_surroundings(draft);
    candidates_keep(&near, &draft->board.candidates);
    if (choice % 2 == BESIDE)
        near = rivals_of(random_member(&near, random));
    candidates_keep(&near, &draft->board.candidates);
    return random_member(&near, random);
}

int tempting_value(const Draft *draft, Field field, Random *random)
{
    enum {
        SMALL_NUMBERS = 10
    };
    if (field == FIELD_ROLE)
        return random_below(random, ROLE_COUNT);
    if (field == FIELD_ASSUMES)
        return ASSUME_UNIQUE + random_below(random, 2);
    if (field_kind(field) == ITEM_NUMBER) {
        int number = random_below(random, SMALL_NUMBERS + 1);
        return number == SMALL_NUMBERS ? INT_MAX : number;
    }
    Candidate candidate = tempting_candidate(draft, random);
    CandidateConstraints around = constraints_of(candidate);
    const int values[] = {[ITEM_CANDIDATE] = candidate,
                          [ITEM_CELL] = candidate_cell(candidate),
                          [ITEM_HOUSE] = constraint_house(around.each[1 + random_below(random, 3)]),
                          [ITEM_DIGIT] = candidate_digit(candidate),
                          [ITEM_CONSTRAINT] = around.each[random_below(random, 4)]};
    return values[field_kind(field)];
}

int other_value(const Draft *draft, DraftEntry entry, Random *random)
{
    int value = entry.value;
    while (value == entry.value)
        value = tempting_value(draft, entry.field, random);
    return value;
}
