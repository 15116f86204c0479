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

/* The step's deductions, by what each cell keeps where that is the shorter list. */
Phrases narrowing_of(const Speech *speech, const Position *pos, const Step *step);
