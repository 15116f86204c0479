/* Rules in English prose, which many puzzles carry beside their clues. Nothing here understands a
 * sentence: it only tells whether one speaks of clues that the puzzle has. */
#pragma once

#include "formats/slice.h"
#include "rules/rules.h"

/* From the least doubt to the most. */
typedef enum {
    WORDS_PLAIN,       /* of rows, columns and boxes alone */
    WORDS_ABOUT_CLUES, /* each sentence names a kind of clue that is there */
    WORDS_UNKNOWN,
    WORDS_OTHER_RULE /* a sentence names a rule that the puzzle has no clue of */
} Coverage;

/* `doubtful` gets the start of the first sentence that is as doubtful as any. */
Coverage rule_words_cover(const Rules *rules, Slice words, Slice *doubtful);

/* Whether they say no more than "Normal sudoku rules apply". */
bool rule_words_are_classic(Slice words);
