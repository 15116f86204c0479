#include "techniques/shared/trial.h"

/* The tables, as constant expressions of a row, a column and a digit. */
#define BOX(r, c) ((r) / 3 * 3 + (c) / 3)
#define SPOT(r, c) ((r) % 3 * 3 + (c) % 3)
#define IN_HOUSE(house, d) (CELL_COUNT + (house)*9 + (d))
#define OTHERS(index) (uint64_t)(TRIAL_MEMBERS ^ 1 << (index))
#define OFF_BOTH_LINES(r, c) (uint64_t)(TRIAL_MEMBERS & ~(07 << (r) % 3 * 3 | 0111 << (c) % 3))
#define MEMBERSHIP(r, c, d)                                                                        \
    {                                                                                              \
        {(r)*9 + (c), IN_HOUSE(FIRST_ROW + (r), d), IN_HOUSE(FIRST_COLUMN + (c), d),               \
         IN_HOUSE(FIRST_BOX + BOX(r, c), d)},                                                      \
            {1 << (d), 1 << (c), 1 << (r), 1 << SPOT(r, c)},                                       \
            OTHERS(d) | OTHERS(c) << 16 | OTHERS(r) << 32 | OFF_BOTH_LINES(r, c) << 48             \
    }

#define OF_CELL(r, c, d) ((r)*81 + (c)*9 + (d))
#define OF_ROW(r, d, c) OF_CELL(r, c, d)
#define OF_COLUMN(c, d, r) OF_CELL(r, c, d)
#define OF_BOX(b, d, spot) OF_CELL(BOX(b, spot), SPOT(b, spot), d)

#define NINE(F, a, b)                                                                              \
    F(a, b, 0), F(a, b, 1), F(a, b, 2), F(a, b, 3), F(a, b, 4), F(a, b, 5), F(a, b, 6),            \
        F(a, b, 7), F(a, b, 8)
#define NINE_IN_BRACES(F, a, b)                                                                    \
    {                                                                                              \
        NINE(F, a, b)                                                                              \
    }
#define NINE_TIMES(G, F, a)                                                                        \
    G(F, a, 0), G(F, a, 1), G(F, a, 2), G(F, a, 3), G(F, a, 4), G(F, a, 5), G(F, a, 6),            \
        G(F, a, 7), G(F, a, 8)
#define CUBE(G, F)                                                                                 \
    NINE_TIMES(G, F, 0), NINE_TIMES(G, F, 1), NINE_TIMES(G, F, 2), NINE_TIMES(G, F, 3),            \
        NINE_TIMES(G, F, 4), NINE_TIMES(G, F, 5), NINE_TIMES(G, F, 6), NINE_TIMES(G, F, 7),        \
        NINE_TIMES(G, F, 8)

const Membership trial_memberships[CANDIDATE_COUNT] = {CUBE(NINE, MEMBERSHIP)};
const uint16_t trial_members[CONSTRAINT_COUNT][9] = {
    CUBE(NINE_IN_BRACES, OF_CELL), CUBE(NINE_IN_BRACES, OF_ROW), CUBE(NINE_IN_BRACES, OF_COLUMN),
    CUBE(NINE_IN_BRACES, OF_BOX)};
