/* Sums as they are written out: "45-38 = 7", "r1c1+r1c2 = r1c3+4", "1+2+4 or 1+3+5". */
#pragma once

#include "techniques/general/combinations.h"
#include "wording/claims.h"

/* Numbers to add and to take away. Zeros are left out. */
typedef struct {
    Numbers gains, losses;
    int total;
} Working;

Working working_for(const Speech *speech);
void working_add(Working *working, int number);

/* With its result; or the result alone, where there is nothing or too much to work out. */
Phrases say_working(Speech *out, const Working *working);

Phrases terms_of(const Speech *speech, const Equation *equation, Cells cells);
Phrases say_equation(Speech *out, const Equation *equation);

/* That some candidates are false, or what their cells keep of `live` once all that is `gone` has
 * left, where that is the shorter list. With `fills`, a cell that keeps one digit is said to be it.
 */
void say_narrowings(Phrases *out, const Candidates *live, const Candidates *told,
                    const Candidates *gone, bool fills);

/* The step's deductions, in that way. */
Phrases narrowing_of(const Speech *speech, const Position *pos, const Step *step);

/* That each digit is in one of its places: "a 7 in r1c1 or r1c2", "6 and 8 among r4c3 and r4c4". */
Phrases needs_of(const Speech *speech, const Candidates *places);

/* What each lost candidate would leave for a sum's other cells, and then the step's deductions.
 * False, with nothing said, if that is too much to say. */
bool tell_remainders(Speech *out, const Position *pos, const Step *step, const Equation *sum);
