/* What every row of the registry must have. NONET_TECHNIQUES narrows the run.
 *
 * A technique's fixtures are HoDoKu library lines in fixtures/techniques/ID.txt. It must make the
 * deductions that a line lists, and any techniques named in the last field must miss one of them.
 * At a line whose code ends in -x it must not make those, or anything if none is listed. */
#include "tests/support/unit.h"

#include <stdio.h>
#include <string.h>

#include "proof/proof.h"
#include "tests/support/positions.h"
#include "tests/support/techniques.h"

enum {
    FIELD_CODE = 1,
    FIELD_ELIMINATIONS = 5,
    FIELD_PLACEMENTS,
    FIELD_RELATIVES
};

static const char *field(const char *line, int number)
{
    while (number-- > 0 && strchr(line, ':'))
        line = strchr(line, ':') + 1;
    return line;
}

static bool covers(const Findings *found, const Findings *wanted)
{
    return candidates_within(&wanted->placed, &found->placed) &&
           candidates_within(&wanted->eliminated, &found->eliminated);
}

static void check_relatives(const char *names, const Position *pos, const Findings *wanted)
{
    TechniqueSet relatives = {0};
    assert_null(techniques_select(&relatives, names));
    for (Technique relative = 0; relative < TECHNIQUE_COUNT; relative++) {
        if (!relatives.has[relative])
            continue;
        Findings found = findings_at(relative, pos);
        if (covers(&found, wanted))
            fail_msg("%s does as well at %s", technique_info(relative)->id, line_of(pos).chars);
    }
}

/* Returns whether it is a line at which the technique must fire. */
static bool check_fixture(Technique technique, const char *line)
{
    Position pos = position_of(line);
    Findings found = findings_at(technique, &pos);
    Findings listed = {.placed = candidates_named(field(line, FIELD_PLACEMENTS)),
                       .eliminated = candidates_named(field(line, FIELD_ELIMINATIONS))};
    const Findings nothing = {0};
    const char *id = technique_info(technique)->id;

    if (strncmp(field(line, FIELD_CODE + 1) - 3, "-x:", 3) == 0) {
        if (covers(&nothing, &listed) ? !covers(&nothing, &found)
                                      : candidates_meet(&found.eliminated, &listed.eliminated) ||
                                            candidates_meet(&found.placed, &listed.placed))
            fail_msg("%s must not fire at %s", id, line);
        return false;
    }
    if (covers(&nothing, &listed) || !covers(&found, &listed))
        fail_msg("%s misses a deduction at %s", id, line);
    if (*field(line, FIELD_RELATIVES))
        check_relatives(field(line, FIELD_RELATIVES), &pos, &listed);
    return true;
}

static void each_technique_passes_fixtures_of_both_kinds(void **state)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!technique_under_test(technique))
            continue;
        char line[sizeof(Line)];
        snprintf(line, sizeof line, FIXTURES "/techniques/%s.txt", technique_info(technique)->id);
        FILE *file = fopen(line, "r");
        if (!file)
            fail_msg("%s is missing", line);
        int counts[2] = {0};
        while (file && fgets(line, sizeof line, file)) {
            line[strcspn(line, "\n")] = '\0';
            if (line[0] == ':')
                counts[check_fixture(technique, line)]++;
        }
        fclose(file);
        if (!counts[false] || !counts[true])
            fail_msg("%s needs fixtures where it must and must not fire",
                     technique_info(technique)->id);
    }
}

static void assert_refused(const Position *pos, const Step *step, const char *damage)
{
    if (!proof_check(pos, step))
        fail_msg("%s is accepted %s", technique_info(step->technique)->id, damage);
}

static void each_example_is_proved_and_needs_its_witness(void **state)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const TechniqueInfo *info = technique_info(technique);
        if (!technique_under_test(technique) || info->assumes == ASSUME_GUESS)
            continue;
        Position pos;
        Step step = example_step(technique, &pos);
        assert_null(proof_check(&pos, &step));
        Step damaged = step;
        damaged.witness = (Witness){0};
        if (info->family != FAMILY_SINGLES)
            assert_refused(&pos, &damaged, "without its witness");
        step_free(&step);
    }
}

static void rows_are_complete_and_levels_rise_with_rungs(void **state)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const TechniqueInfo *info = technique_info(technique);
        assert_int_equal(technique_with_id(info->id), technique);
        assert_true(strlen(info->summary) > 40);
        for (Technique other = 0; other < technique; other++) {
            const TechniqueInfo *before = technique_info(other);
            if (before->rung == info->rung ||
                (before->level != info->level &&
                 (before->level < info->level) != (before->rung < info->rung)))
                fail_msg("%s and %s are out of order", before->id, info->id);
        }
    }
}

static void selection_takes_ids_names_and_families(void **state)
{
    TechniqueSet set = {0};
    assert_null(techniques_select(&set, "Locked Candidates, NAKED_pair,singles"));
    assert_true(set.has[TECHNIQUE_POINTING] && set.has[TECHNIQUE_CLAIMING]);
    assert_true(set.has[TECHNIQUE_NAKED_PAIR] && set.has[TECHNIQUE_FULL_HOUSE]);
    assert_false(set.has[TECHNIQUE_LOCKED_PAIR] || set.has[TECHNIQUE_NAKED_TRIPLE]);
    assert_string_equal(techniques_select(&set, "pointing,z-fish,claiming"), "z-fish,claiming");
    assert_non_null(techniques_select(&set, ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_complete_and_levels_rise_with_rungs),
        cmocka_unit_test(selection_takes_ids_names_and_families),
        cmocka_unit_test(each_example_is_proved_and_needs_its_witness),
        cmocka_unit_test(each_technique_passes_fixtures_of_both_kinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
