/* Fish, single-digit patterns, wings, colourings and almost locked candidates. */
#include "tests/support/unit.h"

#include <stdio.h>
#include <string.h>

#include "generate/dig.h"
#include "grid/puzzle.h"
#include "proof/proof.h"
#include "tests/support/positions.h"
#include "tests/unit/proved_steps.h"
#include "wording/wording.h"

/* A pattern drawn on an empty grid. Each term is a constraint and the members that it keeps:
 * "5r2:69" leaves row 2 a 5 only in columns 6 and 9, and "r1c1:12" leaves that cell 1 and 2. */
typedef struct {
    Technique technique;
    const char *terms, *title, *outcome;
} Diagram;

static const Diagram diagrams[] = {
    {TECHNIQUE_X_WING, "5r2:69 5r6:69", "X-Wing", "r1345789c69<>5"},
    {TECHNIQUE_SWORDFISH, "1c1:14 1c4:47 1c7:17", "Swordfish", "r147c235689<>1"},
    {TECHNIQUE_FINNED_X_WING, "3r1:15 3r4:156", "Finned X-Wing", "r56c5<>3"},
    {TECHNIQUE_SASHIMI_X_WING, "3r1:15 3r4:146", "Sashimi X-Wing", "r56c5<>3"},
    {TECHNIQUE_FRANKEN_FISH, "2r1:127 2r4:127 2b7:124578", "Franken Swordfish",
     "r2356c127,r789c7<>2"},
    {TECHNIQUE_MUTANT_FISH, "4r1:235 4c1:235", "Finned Mutant X-Wing", "r5c5<>4"},
    {TECHNIQUE_SKYSCRAPER, "7r1:15 7r4:16", "Skyscraper", "r23c6,r56c5<>7"},
    {TECHNIQUE_TWO_STRING_KITE, "7r1:25 7c1:35", "2-String Kite", "r5c5<>7"},
    {TECHNIQUE_TURBOT_FISH, "7r5:15 7b1:24", "Turbot Fish", "r1c5<>7"},
    {TECHNIQUE_EMPTY_RECTANGLE, "7r5:15 7b1:12347", "Empty Rectangle", "r1c5<>7"},
    {TECHNIQUE_BROKEN_WING, "6r1:25 6c5:15 6r5:159 6c1:25 6b1:24", "Broken Wing", "r5c9=6"},
    {TECHNIQUE_XY_WING, "r1c1:12 r1c5:13 r5c1:23", "XY-Wing", "r5c5<>3"},
    {TECHNIQUE_XYZ_WING, "r1c1:123 r1c5:13 r2c2:23", "XYZ-Wing", "r1c23<>3"},
    {TECHNIQUE_WXYZ_WING, "r1c1:123 r1c5:14 r1c9:24 r2c2:34", "WXYZ-Wing", "r1c23<>4"},
    {TECHNIQUE_WXYZ_WING, "r1c1:12 r1c5:23 r1c9:34 r5c1:14", "WXYZ-Wing", "r5c9<>4"},
    {TECHNIQUE_WXYZ_WING, "r1c1:1234 r1c2:1234 r1c5:12 r2c2:34", "WXYZ-Wing",
     "r1c3<>1234, r1c46789<>12, r2c13,r3c123<>34"},
    {TECHNIQUE_W_WING, "r1c1:12 r5c5:12 2r9:15", "W-Wing", "r1c5,r5c1<>1"},
    {TECHNIQUE_W_WING, "r1c1:12 r5c5:12 2b2:12358", "Grouped W-Wing", "r1c5,r5c1<>1"},
    {TECHNIQUE_FIREWORK, "1r1:1235 2r1:1235 3r1:1235 1c1:1235 2c1:1235 3c1:1235", "Triple Firework",
     "r1c15,r5c1<>456789, r23c23<>123"},
    {TECHNIQUE_FIREWORK, "1r1:1235 2r1:1235 1c1:1235 2c1:1235 3r5:1456 4r5:1456 3c5:1456 4c5:1456",
     "Quadruple Firework",
     "r1c1<>3456789, r1c5,r5c1<>56789, r23c23<>12, r46c46<>34, r5c5<>1256789"},
    {TECHNIQUE_ALMOST_LOCKED_PAIR, "1r1:1235 2r1:1235 r2c1:12", "Almost Locked Pair",
     "r1c5<>3456789, r2c23,r3c123<>12"},
    {TECHNIQUE_ALMOST_LOCKED_PAIR, "1b1:1234 2b1:1234 r1c5:12", "Almost Locked Pair",
     "r1c46789<>12, r2c1<>3456789"},
    {TECHNIQUE_COLOR_TRAP, "8r1:15 8c5:15 8r5:25", "Color Trap", "r23c2,r46c1<>8"},
    {TECHNIQUE_COLOR_WRAP, "8r1:15 8c5:15 8r5:25 8c2:25", "Color Wrap", "r1c1,r2c2,r5c5<>8"},
    {TECHNIQUE_MULTI_COLORS, "8r1:15 8r4:16", "Multi-Colors", "r23c6,r56c5<>8"},
    {TECHNIQUE_WEAK_COLORS, "8r1:15 8r4:16", "Weak Colors", "r23c6,r56c5<>8"},
    {TECHNIQUE_X_COLORS, "8r1:15 8b2:24 8r9:146", "X-Colors", "r78c5<>8"},
    {TECHNIQUE_MEDUSA, "r1c1:12 2r1:15 2c5:15 r5c5:23 3r5:15", "3D Medusa Coloring", "r5c1<>1"},
    {TECHNIQUE_MULTI_MEDUSA, "r1c1:12 r1c5:13 r5c1:23", "Chained Strong Linked Net", "r5c5<>3"},
    {TECHNIQUE_EQUIVALENCE_MARKS, "1r1:125 1b1:126 1c5:15", "Equivalence Marks", "r5c3<>1"},
};

enum {
    NO_TERM = -1
};

static Position draw(const char *terms, int left_out, int *term_count)
{
    Position pos = position_empty();
    char name[sizeof "r1c1"];
    char kept[DIGIT_COUNT + 1];
    *term_count = 0;
    for (int length; sscanf(terms, " %4[^:]:%9[1-9]%n", name, kept, &length) == 2;
         terms += length) {
        if ((*term_count)++ == left_out)
            continue;
        for (int index = 0; index < 9; index++)
            if (!strchr(kept, '1' + index))
                position_eliminate(&pos, constraint_member(constraint_named(name), index));
    }
    return pos;
}

static bool has_step(const Diagram *diagram, const Position *pos)
{
    StepList steps = proved_steps(diagram->technique, pos, DEFAULT_PARAMETERS).steps;
    bool found = false;
    for (int i = 0; i < steps.count; i++) {
        Text title = {0};
        Text outcome = {0};
        write_title(&title, &steps.each[i], ENGLISH);
        write_outcome(&outcome, &steps.each[i], NOTATION_FORUM);
        found |= strcmp(title.chars, diagram->title) == 0 &&
                 strcmp(outcome.chars, diagram->outcome) == 0;
        text_free(&title);
        text_free(&outcome);
    }
    step_list_free(&steps);
    return found;
}

static void each_diagram_gives_its_outcome_and_needs_every_term(void **state)
{
    for (int i = 0; i < COUNT_OF(diagrams); i++) {
        const Diagram *diagram = &diagrams[i];
        int term_count;
        Position pos = draw(diagram->terms, NO_TERM, &term_count);
        findings_at(diagram->technique, &pos);
        if (!has_step(diagram, &pos))
            fail_msg("no %s gives %s at %s", diagram->title, diagram->outcome, diagram->terms);
        for (int term = 0; term < term_count; term++) {
            pos = draw(diagram->terms, term, &term_count);
            if (has_step(diagram, &pos))
                fail_msg("%s does without term %d of %s", diagram->title, term + 1, diagram->terms);
        }
    }
}

/* The candidates that are false once a technique's deductions are made. */
static Candidates ruled_out_by(Technique technique, const Position *pos)
{
    Findings found = findings_at(technique, pos);
    FOR_EACH_CANDIDATE (placed, &found.placed) {
        Candidates rivals = rivals_of(placed);
        candidates_add_all(&found.eliminated, &rivals);
    }
    return found.eliminated;
}

/* The checker and the finders define each technique apart. A step that passes under another name is
 * an instance of that technique, so that finder must reach as far. */
static void a_relabelled_step_passes_only_where_the_other_finder_agrees(void **state)
{
    TechniqueSet patterns = techniques_named("intersections,fish,single-digit,wings,coloring");
    int accepted = 0;
    for (Technique own = 0; own < TECHNIQUE_COUNT; own++) {
        if (!patterns.has[own])
            continue;
        Position pos;
        Step step = example_step(own, &pos);
        for (step.technique = 0; step.technique < TECHNIQUE_COUNT; step.technique++) {
            if (step.technique == own || !patterns.has[step.technique] || proof_check(&pos, &step))
                continue;
            Candidates reached = ruled_out_by(step.technique, &pos);
            if (!candidates_within(&step.eliminate, &reached))
                fail_msg("%s passes for %s", technique_info(own)->id,
                         technique_info(step.technique)->id);
            accepted++;
        }
        step_free(&step);
    }
    assert_true(accepted > 0);
}

static void near_relatives_cannot_pass_for_each_other(void **state)
{
    static const Technique pairs[][2] = {
        {TECHNIQUE_FINNED_X_WING, TECHNIQUE_X_WING},
        {TECHNIQUE_X_WING, TECHNIQUE_FINNED_X_WING},
        {TECHNIQUE_FINNED_X_WING, TECHNIQUE_SASHIMI_X_WING},
        {TECHNIQUE_SASHIMI_X_WING, TECHNIQUE_FINNED_X_WING},
        {TECHNIQUE_SWORDFISH, TECHNIQUE_FRANKEN_FISH},
        {TECHNIQUE_FRANKEN_FISH, TECHNIQUE_MUTANT_FISH},
        {TECHNIQUE_MUTANT_FISH, TECHNIQUE_FRANKEN_FISH},
        {TECHNIQUE_SKYSCRAPER, TECHNIQUE_TWO_STRING_KITE},
        {TECHNIQUE_TWO_STRING_KITE, TECHNIQUE_SKYSCRAPER},
        {TECHNIQUE_SKYSCRAPER, TECHNIQUE_EMPTY_RECTANGLE},
        {TECHNIQUE_XY_WING, TECHNIQUE_XYZ_WING},
        {TECHNIQUE_XYZ_WING, TECHNIQUE_XY_WING},
        {TECHNIQUE_ALMOST_LOCKED_PAIR, TECHNIQUE_ALMOST_LOCKED_TRIPLE},
        {TECHNIQUE_COLOR_TRAP, TECHNIQUE_COLOR_WRAP},
        {TECHNIQUE_COLOR_WRAP, TECHNIQUE_COLOR_TRAP},
        {TECHNIQUE_WEAK_COLORS, TECHNIQUE_MEDUSA},
        {TECHNIQUE_X_COLORS, TECHNIQUE_WEAK_COLORS},
        {TECHNIQUE_EQUIVALENCE_MARKS, TECHNIQUE_MEDUSA},
        {TECHNIQUE_MULTI_MEDUSA, TECHNIQUE_MEDUSA},
        {TECHNIQUE_MEDUSA, TECHNIQUE_MULTI_MEDUSA},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_cannot_pass_for(pairs[i][0], pairs[i][1]);
}

/* What one choice of bases and covers removes, straight from the definition. */
static Cells fish_removes(Cells places, Houses bases, Houses covers)
{
    Cells removed = NO_CELLS;
    Cells seeing_fins = ALL_CELLS;
    FOR_EACH_CELL (cell, places) {
        int in_bases = bits_count(houses_of(cell) & bases);
        int in_covers = bits_count(houses_of(cell) & covers);
        if (in_bases > 1 || in_bases > in_covers)
            seeing_fins &= peers_of(cell);
        else if (in_covers > in_bases)
            removed |= cell_bit(cell);
    }
    return removed & seeing_fins;
}

static Cells every_small_fish_removes(Cells places)
{
    enum {
        LARGEST = 3,
        MOST_HOUSES = 15,
        MOST_SETS = 1024
    };
    Houses houses = houses_meeting(places);
    Houses sets[MOST_SETS];
    int count = 0;
    FOR_EACH_SUBSET (set, bits_count(houses) <= MOST_HOUSES ? houses : 0)
        if (bits_count(set) <= LARGEST)
            sets[count++] = set;
    Cells removed = NO_CELLS;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            if (bits_count(sets[i]) == bits_count(sets[j]) && !(sets[i] & sets[j]))
                removed |= fish_removes(places, sets[i], sets[j]);
    return removed;
}

static void the_fish_searches_miss_nothing_that_enumeration_finds(void **state)
{
    enum {
        SEED = 3,
        PUZZLES = 3
    };
    TechniqueSet fish = techniques_named("fish");
    int removals = 0;
    for (uint64_t index = 0; index < PUZZLES; index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(SEED, index, givens);
        Position pos = puzzle_from_givens(givens).position;
        Candidates found = {0};
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            Candidates more = fish.has[technique] ? ruled_out_by(technique, &pos) : found;
            candidates_add_all(&found, &more);
        }
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            Cells expected = every_small_fish_removes(cells_with(&pos, digit));
            if (!cells_within(expected, found.with[digit]))
                fail_msg("a fish on %c is missed at %s", digit_char(digit), line_of(&pos).chars);
            removals += cells_count(expected);
        }
    }
    assert_true(removals > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_diagram_gives_its_outcome_and_needs_every_term),
        cmocka_unit_test(a_relabelled_step_passes_only_where_the_other_finder_agrees),
        cmocka_unit_test(near_relatives_cannot_pass_for_each_other),
        cmocka_unit_test(the_fish_searches_miss_nothing_that_enumeration_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
