#include "formats/rule_words.h"

#include "support/bits.h"

#define WORD_SEPARATORS WHITE_SPACE ".,:;!?()[]\"'*-/"
#define BULLETS u8"\u2022 \u2013 \u2014"
#define OF(rule) ((RuleSet)1 << RULE_##rule)
#define DOTS (OF(DIFFERENCE) | OF(RATIO) | OF(NEGATIVE_RATIO) | OF(NON_CONSECUTIVE))
#define LINES                                                                                      \
    (OF(THERMOMETER) | OF(SLOW_THERMOMETER) | OF(WHISPERS) | OF(PALINDROME) | OF(ENTROPIC_LINE) |  \
     OF(MODULAR_LINE) | OF(PARITY_LINE) | OF(NABNER) | OF(RENBAN) | OF(ARROW) | OF(DOUBLE_ARROW) | \
     OF(REGION_SUM_LINE) | OF(ZIPPER_LINE) | OF(BETWEEN_LINE) | OF(LOCKOUT_LINE))
#define OUTSIDE (OF(LITTLE_KILLER) | OF(SANDWICH) | OF(X_SUM) | OF(SKYSCRAPER))
#define INDEXERS (OF(ROW_INDEXER) | OF(COLUMN_INDEXER) | OF(BOX_INDEXER))
#define DIAGONALS (OF(FALLING_DIAGONAL) | OF(RISING_DIAGONAL))

enum {
    LONGEST_QUOTE = 80
};

/* A word that names a rule is a claim that the puzzle has one of these. One that only describes
 * clues, such as "line", has other uses too. */
static const struct {
    const char *words;
    RuleSet rules;
    bool names;
} subjects[] = {
    {"knight knights antiknight", OF(ANTI_KNIGHT), true},
    {"king kings antiking", OF(ANTI_KING), true},
    {"disjoint", OF(DISJOINT_GROUPS), true},
    {"windoku windows", OF(EXTRA_REGION), true},
    {"cage cages", OF(KILLER_CAGE) | OF(EXTRA_REGION) | OF(CLONE), true},
    {"killer", OF(KILLER_CAGE) | OF(LITTLE_KILLER), true},
    {"thermo thermos thermometer thermometers", OF(THERMOMETER) | OF(SLOW_THERMOMETER), true},
    {"arrow arrows", OF(ARROW) | OF(DOUBLE_ARROW) | OUTSIDE | OF(MINIMUM) | OF(MAXIMUM), true},
    {"kropki dot dots", DOTS, true},
    {"nonconsecutive", OF(NON_CONSECUTIVE) | OF(NABNER), true},
    {"xv", OF(XV) | OF(NEGATIVE_XV), true},
    {"whisper whispers", OF(WHISPERS), true},
    {"palindrome palindromes", OF(PALINDROME), true},
    {"renban renbans", OF(RENBAN), true},
    {"nabner", OF(NABNER), true},
    {"entropic entropy", OF(ENTROPIC_LINE), true},
    {"modular", OF(MODULAR_LINE), true},
    {"parity", OF(PARITY_LINE), false},
    {"zipper zippers", OF(ZIPPER_LINE), true},
    {"lockout", OF(LOCKOUT_LINE), true},
    {"clone clones cloned", OF(CLONE), true},
    {"quadruple quadruples", OF(QUADRUPLE), true},
    {"sandwich sandwiched", OF(SANDWICH), true},
    {"skyscraper skyscrapers", OF(SKYSCRAPER), true},
    {"indexer indexers indexing", INDEXERS, true},
    {"fortress", OF(MINIMUM) | OF(MAXIMUM), true},
    {"doubler doublers chaos yin schrodinger liar wrogn snake taxicab", 0, true},
    {"line lines bulb", LINES, false},
    {"diagonal diagonals", DIAGONALS | OF(LITTLE_KILLER), false},
    {"outside", OUTSIDE, false},
    {"odd", OF(ODD), false},
    {"even", OF(EVEN), false},
    {"circle circles", OF(ODD) | OF(QUADRUPLE) | OF(ARROW) | OF(BETWEEN_LINE), false},
    {"consecutive", DOTS | OF(RENBAN) | OF(NABNER), false},
    {"ratio", OF(RATIO) | OF(NEGATIVE_RATIO), false},
    {"x v xs vs", OF(XV) | OF(NEGATIVE_XV) | OF(X_SUM), false},
    {"greater less minimum maximum", OF(MINIMUM) | OF(MAXIMUM), false},
    {"shaded extra", OF(EXTRA_REGION) | OF(CLONE), false},
};

static const char plain_words[] =
    "normal standard classic regular usual ordinary irregular jigsaw sudoku rule rules apply "
    "applies only fill place put enter the a an grid with digit digits number numbers from to "
    "through so such that no not do does may must cannot can repeat repeats in into within any "
    "each every all row rows column columns box boxes region regions and or exactly once appear "
    "appears occur occurs contain contains of cell cells bold outlined marked latin square";

/* What SudokuPad writes for a puzzle that came with none. */
static const char *const placeholders[] = {"no rules provided", "please check the related video"};

static Coverage cover_sentence(const Rules *rules, Slice sentence)
{
    for (int i = 0; i < COUNT_OF(placeholders); i++)
        if (slice_starts(sentence, placeholders[i]))
            return WORDS_PLAIN;
    bool is_plain = true, has_subject = false;
    for (Slice word; (word = slice_token(&sentence, WORD_SEPARATORS)).length;) {
        bool is_size = char_is_numeral(word.chars[0]) && slice_is_all(word, "0123456789xX");
        if (is_size || slice_is_any(word, BULLETS) || slice_is_any(word, plain_words))
            continue;
        is_plain = false;
        for (int i = 0; i < COUNT_OF(subjects); i++) {
            if (!slice_is_any(word, subjects[i].words))
                continue;
            if (subjects[i].names && !(subjects[i].rules & rules->used))
                return WORDS_OTHER_RULE;
            has_subject |= (subjects[i].rules & rules->used) != 0;
        }
    }
    return is_plain ? WORDS_PLAIN : has_subject ? WORDS_ABOUT_CLUES : WORDS_UNKNOWN;
}

Coverage rule_words_cover(const Rules *rules, Slice words, Slice *doubtful)
{
    Coverage worst = WORDS_PLAIN;
    *doubtful = slice_of("");
    for (Slice sentence; (sentence = slice_token(&words, ".!?\n")).length;) {
        sentence = slice_strip(sentence, WHITE_SPACE "-*");
        Coverage coverage = cover_sentence(rules, sentence);
        if (coverage > worst) {
            worst = coverage;
            *doubtful = slice_head(sentence, LONGEST_QUOTE);
        }
    }
    return worst;
}

/* Any word beyond these may be a rule, however short the text. */
bool rule_words_are_classic(Slice words)
{
    for (Slice word; (word = slice_token(&words, WHITE_SPACE ".,:;!")).length;)
        if (!slice_is_any(word, "normal standard classic regular usual ordinary the sudoku rules "
                                "apply only 9x9"))
            return false;
    return true;
}
