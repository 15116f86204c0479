/* A puzzle of any size and rules, while a reader puts it together. It is checked as a whole only
 * when it joins the records, and one that turns out to be classic then becomes a Draft.
 *
 * After a refusal the calls do nothing, so a reader need not check each one. */
#pragma once

#include "formats/extras.h"
#include "formats/reading.h"
#include "rules/rule.h"
#include "rules/variant.h"

#define DIGIT_SYMBOLS "123456789ABCDEFGHIJKLMNOP"

struct Setup {
    Reading *reading;
    Rules *rules;
    Variant variant;
    uint8_t solution[MAX_GRID_CELLS]; /* as the source has it, with 0 where it does not */
    Text author, words, members, drawings[DRAWN_KIND_COUNT]; /* as in Extras */
    Text unread;                 /* about the first rule that could not be read */
    const char *drawn;           /* what is drawn that belongs to no clue, or NULL */
    bool draws_its_rules;        /* so a drawing is as doubtful as words are */
    bool is_vouched_for;         /* its words are known to add no rule */
    bool words_leave_it_classic; /* a plain 9x9 is read whatever they say, with a warning */
};

/* An empty grid with the usual boxes, which the reading owns. NULL if that is refused. */
Setup *setup_start(Reading *reading, int size);

/* The same, with all that the reading's classic draft holds. */
Setup *setup_from_draft(Reading *reading);
void setup_free(Setup *setup);

static inline bool setup_is_refused(const Setup *setup)
{
    return setup->reading->kind == NONET_RECORD_ERROR;
}

/* Returns true, as reading_accept does. A refusal stands. */
bool setup_accept(Setup *setup, Layout layout);

/* Refuses the reading, unless that has happened. */
__attribute__((format(printf, 2, 3))) void setup_refuse(Setup *setup, const char *format, ...);
void setup_take_status(Setup *setup, nonet_status status, Text *why);

/* Says what keeps the puzzle from a verdict, unless something does already. */
__attribute__((format(printf, 2, 3))) void setup_cannot_read(Setup *setup, const char *format, ...);
void setup_add_words(Setup *setup, Slice words);

/* A number or, past 9, a letter. The first gives -1 for other text. The second gives 0 for a blank,
 * and refuses what is no digit of this grid. */
int setup_digit_named(const Setup *setup, Slice text);
int setup_digit_of(Setup *setup, int cell, Slice text);

/* A digit of 0, or an empty set, changes nothing. */
void setup_give(Setup *setup, int cell, int digit);
void setup_enter(Setup *setup, int cell, int digit);
void setup_note(Setup *setup, int cell, DigitSet notes);
void setup_allow(Setup *setup, int cell, DigitSet digits);
void setup_give_lone_marks(Setup *setup);

/* Cells with one label are one region, and those with a negative label are in none. */
void setup_regions(Setup *setup, const int *labels);

/* A clue with room for its cells. It counts any that there is no room for. */
typedef struct {
    Clue clue;
    uint16_t cells[MAX_CLUE_CELLS];
} NewClue;

static inline NewClue new_clue(Rule rule, int value)
{
    return (NewClue){.clue = {.rule = rule, .value = value}};
}

static inline void new_clue_add(NewClue *made, int cell)
{
    if (made->clue.cell_count < MAX_CLUE_CELLS)
        made->cells[made->clue.cell_count] = (uint16_t)cell;
    made->clue.cell_count++;
}

/* The same for a row and a column from 0, which are refused if they lie outside the grid. */
void setup_extend(Setup *setup, NewClue *made, int row, int column);

/* One more of a quadruple's digits. */
void setup_list_digit(Setup *setup, NewClue *made, Slice text);

void setup_add(Setup *setup, NewClue *made);
void setup_add_flag(Setup *setup, Rule rule);
void setup_add_pair(Setup *setup, Rule rule, int value, int a, int b);
void setup_add_diagonals(Setup *setup);
void setup_add_windows(Setup *setup);

/* The non-consecutive rule in the form that no dot lifts. It comes after the dots. */
void setup_bar_all_consecutive(Setup *setup);

/* At a place just outside the grid. Without steps of its own, the clue looks straight in. */
void setup_add_outside(Setup *setup, Clue clue, int row, int column);

/* A cage for each label that is not negative. Its sum is in any one of its cells, or is 0. */
void setup_add_cages(Setup *setup, const int *labels, const int *sums);
