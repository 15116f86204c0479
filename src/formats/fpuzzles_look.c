#include "formats/fpuzzles_look.h"

#include "formats/setup.h"

typedef enum {
    SHOWN_BY_KEY,
    PLAIN_LINE,
    LINE_WITH_BULB,
    LINE_WITH_CIRCLES,
    LINE_WITH_DIAMONDS,
    TINTED_CELL,
    NUMBER_OUTSIDE
} Picture;

/* SudokuPad tints an indexer's cell by the name of its constraint. */
static const struct {
    const char *sentence;
    Picture picture;
    const char *name, *colour;
} looks[RULE_COUNT] = {
    /* clang-format off */
    [RULE_FALLING_DIAGONAL] = {.sentence = "No digit repeats on the diagonal from the top left."},
    [RULE_RISING_DIAGONAL] = {.sentence = "No digit repeats on the diagonal from the bottom left."},
    [RULE_EXTRA_REGION] = {.sentence = "No digit repeats in a shaded extra region."},
    [RULE_DISJOINT_GROUPS] = {.sentence = "Cells in the same place of their regions all differ."},
    [RULE_ANTI_KNIGHT] = {.sentence = "Cells a knight's move apart differ."},
    [RULE_ANTI_KING] = {.sentence = "Cells a king's move apart differ."},
    [RULE_ODD] = {.sentence = "A grey circle holds an odd digit."},
    [RULE_EVEN] = {.sentence = "A grey square holds an even digit."},
    [RULE_MINIMUM] = {.sentence = "A cell with inward arrows is less than its unmarked neighbours."},
    [RULE_MAXIMUM] = {.sentence = "A cell with outward arrows exceeds its unmarked neighbours."},
    [RULE_DIFFERENCE] = {.sentence = "Digits beside a white dot differ by 1, or by its number."},
    [RULE_NON_CONSECUTIVE] = {.sentence = "Neighbours with no dot between them are not consecutive."},
    [RULE_RATIO] = {.sentence = "At a black dot one digit is twice the other, or as it says."},
    [RULE_NEGATIVE_RATIO] = {.sentence = "Neighbours with no dot are in no black dot's ratio."},
    [RULE_XV] = {.sentence = "Digits beside an X add up to 10, and beside a V to 5."},
    [RULE_NEGATIVE_XV] = {.sentence = "Neighbours with no X or V add up to neither 5 nor 10."},
    [RULE_THERMOMETER] = {.sentence = "Digits rise along a grey thermometer from its bulb."},
    [RULE_SLOW_THERMOMETER] = {"Digits never fall along a brown thermometer from its bulb.",
                               LINE_WITH_BULB, "Slow Thermometer", "#D9B38C"},
    [RULE_WHISPERS] = {"Neighbours on a green line differ by at least",
                       PLAIN_LINE, "Whispers", "#67F067"},
    [RULE_PALINDROME] = {.sentence = "A grey line reads the same from both ends."},
    [RULE_CLONE] = {.sentence = "Shaded areas of one shape hold the same digits in the same places."},
    [RULE_ROW_INDEXER] = {"A digit in a blue cell says in which row its column has this row's number.",
                          TINTED_CELL, "Row Indexer", "#7CC7FF"},
    [RULE_COLUMN_INDEXER] = {"A digit in a red cell says in which column its row has this column's number.",
                             TINTED_CELL, "Column Indexer", "#FF7C7C"},
    [RULE_BOX_INDEXER] = {"A digit in a green cell says at which place its box has this place's number.",
                          TINTED_CELL, "Box Indexer", "#7CC77C"},
    [RULE_ENTROPIC_LINE] = {"Any three cells running on a peach line have a low, a middle and a high digit.",
                            PLAIN_LINE, "Entropic Line", "#FFCCAA"},
    [RULE_MODULAR_LINE] = {"Any three cells running on a teal line differ modulo 3.",
                           PLAIN_LINE, "Modular Line", "#33BBAA"},
    [RULE_PARITY_LINE] = {"Odd and even digits alternate along a red line.",
                          PLAIN_LINE, "Parity Line", "#FF6666"},
    [RULE_NABNER] = {"No two digits on a gold line are equal or consecutive.",
                     PLAIN_LINE, "Nabner", "#E6C100"},
    [RULE_RENBAN] = {"A pink line holds a run of consecutive digits, in any order.",
                     PLAIN_LINE, "Renban", "#F067F0"},
    [RULE_KILLER_CAGE] = {.sentence = "A cage's digits differ, and add up to any number in its corner."},
    [RULE_ARROW] = {.sentence = "An arrow's digits add up to the number in its circle or pill."},
    [RULE_DOUBLE_ARROW] = {"A dark red line's digits add up to the sum of its two circles.",
                           LINE_WITH_CIRCLES, "Double Arrow", "#B05050"},
    [RULE_LITTLE_KILLER] = {.sentence = "A number with an arrow is the sum of the diagonal that it points at."},
    [RULE_REGION_SUM_LINE] = {"Regions cut a blue line into pieces that have one sum.",
                              PLAIN_LINE, "Region Sum Line", "#2ECBFF"},
    [RULE_ZIPPER_LINE] = {"On a lilac line, digits equally far from the middle have one sum, which any middle cell holds.",
                          PLAIN_LINE, "Zipper Line", "#B8A0F0"},
    [RULE_BETWEEN_LINE] = {.sentence = "A thin grey line's digits lie strictly between those in its circles."},
    [RULE_LOCKOUT_LINE] = {"A line's digits lie outside the range of its diamonds, which differ by at least",
                           LINE_WITH_DIAMONDS, "Lockout", "#6080E0"},
    [RULE_QUADRUPLE] = {.sentence = "The digits in a circle on a corner are in the four cells round it."},
    [RULE_SANDWICH] = {.sentence = "A black number outside is the sum between its line's least and greatest digits."},
    [RULE_X_SUM] = {"A blue number outside is the sum of the first X digits from there, X being the first.",
                    NUMBER_OUTSIDE, "X Sum", "#0050C8"},
    [RULE_SKYSCRAPER] = {"A red number outside counts the digits that exceed all before them from there.",
                         NUMBER_OUTSIDE, "Skyscraper", "#C80000"},
    /* clang-format on */
};

static int usual_gap(const Rules *rules, Rule rule)
{
    return (rules->size + (rule == RULE_WHISPERS)) / 2;
}

static bool has_own_gap(const Rules *rules, const Clue *clue)
{
    int usual = usual_gap(rules, RULE_WHISPERS);
    return clue->rule == RULE_WHISPERS && clue_value(clue, usual) != usual;
}

void fpuzzles_look_words(Text *words, const Variant *variant)
{
    const Rules *rules = variant->rules;
    text_add(words,
             "Fill the grid with 1 to %d, so that no digit repeats in a row, a column or an "
             "outlined region.",
             rules->size);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!rule_set_has(rules->used, rule))
            continue;
        text_add(words, "\n%s",
                 looks[rule].sentence ? looks[rule].sentence : rule_info(rule)->title);
        if (rule == RULE_WHISPERS || rule == RULE_LOCKOUT_LINE)
            text_add(words, " %d%s.", usual_gap(rules, rule),
                     rule == RULE_WHISPERS ? ", or by any number at its start" : "");
    }
    if (variant_has_given_marks(variant))
        text_put(words, "\nA cell with small grey digits holds one of them.");
}

/* Up to the last of its members that every drawing has. */
static void begin_drawing(Text *list, const char *name, const char *colour)
{
    text_add(list, "%s{\"fromConstraint\":\"%s\",\"outlineC\":\"%s\",\"fontC\":\"%s\"",
             list->length ? "," : "", name, colour, colour);
}

static void begin_at(Text *list, const char *name, const char *colour, int row, int column)
{
    begin_drawing(list, name, colour);
    text_add(list, ",\"cells\":[\"R%dC%d\"]", row + 1, column + 1);
}

static void draw_line(Text *list, int size, const Clue *clue)
{
    begin_drawing(list, looks[clue->rule].name, looks[clue->rule].colour);
    for (int i = 0; i < clue->cell_count; i++)
        text_add(list, "%s\"R%dC%d\"", i ? "," : ",\"lines\":[[", clue->cells[i] / size + 1,
                 clue->cells[i] % size + 1);
    text_put(list, "]],\"width\":0.3}");
}

static void draw_ends(Text *list, int size, const Clue *clue)
{
    Picture picture = looks[clue->rule].picture;
    const char *colour = looks[clue->rule].colour;
    for (int end = 0; end < (picture == LINE_WITH_BULB ? 1 : 2); end++) {
        int cell = clue->cells[end * (clue->cell_count - 1)];
        begin_at(list, looks[clue->rule].name, colour, cell / size, cell % size);
        text_add(list, ",\"baseC\":\"%s\",%s}", picture == LINE_WITH_BULB ? colour : "#FFFFFF",
                 picture == LINE_WITH_DIAMONDS ? "\"width\":0.6,\"height\":0.6,\"angle\":45"
                                               : "\"width\":0.8,\"height\":0.8");
    }
}

static void draw_clue(Text *list, const Rules *rules, const Clue *clue, DrawnKind kind)
{
    Picture picture = looks[clue->rule].picture;
    bool has_circles = picture == LINE_WITH_BULB || picture == LINE_WITH_CIRCLES;
    bool has_number = picture == NUMBER_OUTSIDE || has_own_gap(rules, clue);
    int size = rules->size;
    if (kind == DRAWN_LINE && picture >= PLAIN_LINE && picture <= LINE_WITH_DIAMONDS) {
        draw_line(list, size, clue);
    } else if ((kind == DRAWN_CIRCLE && has_circles) ||
               (kind == DRAWN_RECTANGLE && picture == LINE_WITH_DIAMONDS)) {
        draw_ends(list, size, clue);
    } else if ((kind == DRAWN_CAGE && picture == TINTED_CELL) ||
               (kind == DRAWN_TEXT && has_number)) {
        begin_at(list, looks[clue->rule].name,
                 picture == PLAIN_LINE ? "#007000" : looks[clue->rule].colour,
                 clue->cells[0] / size - clue->row_step, clue->cells[0] % size - clue->column_step);
        if (has_number)
            text_add(list, ",\"value\":\"%d\",\"size\":%s", clue->value,
                     picture == PLAIN_LINE ? "0.4" : "0.8");
        text_put(list, "}");
    }
}

static void draw_given_marks(Text *list, const Variant *variant)
{
    int size = variant->rules->size;
    for (int cell = 0; cell < size * size; cell++) {
        if (variant->givens[cell] || variant->allowed[cell] == digits_up_to(size))
            continue;
        begin_at(list, "Given Pencil Marks", "#808080", cell / size, cell % size);
        text_put(list, ",\"size\":0.3,\"value\":\"");
        for (int digit = 1; digit <= size; digit++)
            if (variant->allowed[cell] & digit_set_of(digit))
                text_add(list, size > DIGIT_COUNT ? "%d " : "%d", digit);
        text_put(list, "\"}");
    }
}

void fpuzzles_look_drawings(Text *list, const Variant *variant, DrawnKind kind)
{
    const Rules *rules = variant->rules;
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++)
        draw_clue(list, rules, clue, kind);
    if (kind == DRAWN_TEXT)
        draw_given_marks(list, variant);
}
