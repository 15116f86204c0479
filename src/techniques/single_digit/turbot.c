/* Turbot Fish, Skyscraper and 2-String Kite. A digit has just two places in each of two houses, and
 * one place of the first sees one of the second. Those two are not both true, so one of the far
 * ends is, and the digit leaves every cell that sees both ends. */
#include "techniques/finder.h"
#include "techniques/shared/sets.h"

/* A conjugate pair, with a direction. */
typedef struct {
    House house;
    Cell inner, end;
} Arm;

/* Two parallel lines that stand on one crossing line. With level tops they would be an X-Wing. */
static bool is_skyscraper(const Position *pos, Arm first, Arm second)
{
    return first.house / HOUSE_SIZE == second.house / HOUSE_SIZE &&
           (houses_of(pos, first.inner) & houses_of(pos, second.inner) & ALL_LINES) &&
           !(houses_of(pos, first.end) & houses_of(pos, second.end) & ALL_LINES);
}

/* A row and a column that are tied together in a box. */
static bool is_kite(const Position *pos, Arm first, Arm second)
{
    return first.house / HOUSE_SIZE != second.house / HOUSE_SIZE &&
           (houses_of(pos, first.inner) & houses_of(pos, second.inner) & ALL_BOXES);
}

static bool has_shape(const Position *pos, Technique technique, Arm first, Arm second)
{
    if (technique == TECHNIQUE_SKYSCRAPER)
        return is_skyscraper(pos, first, second);
    return technique == TECHNIQUE_TURBOT_FISH || is_kite(pos, first, second);
}

static Search submit_turbot(StepSink *sink, Digit digit, Arm first, Arm second)
{
    Step *step = step_begin(sink);
    step_eliminate(step, digit, common_peers(sink->pos, first.end, second.end));
    step_write_across_house(step, digit, cell_bit(first.end), first.house, cell_bit(first.inner));
    step_write_weak(sink->pos, step, digit, cell_bit(first.inner) | cell_bit(second.inner));
    step_write_across_house(step, digit, cell_bit(second.inner), second.house,
                            cell_bit(second.end));
    return step_submit(sink, step);
}

/* Each pair comes twice running, once in each direction. */
static int list_arms(const Position *pos, Digit digit, Houses houses, Arm arms[2 * HOUSE_COUNT])
{
    int count = 0;
    FOR_EACH_HOUSE (house, houses & conjugate_houses(pos, digit)) {
        FOR_EACH_CELL_PAIR (a, b, places_in(pos, house, digit)) {
            arms[count++] = (Arm){house, a, b};
            arms[count++] = (Arm){house, b, a};
        }
    }
    return count;
}

Search find_turbot(const Position *pos, Workspace *work, StepSink *sink)
{
    Houses houses = sink->technique == TECHNIQUE_TURBOT_FISH ? ALL_HOUSES : ALL_LINES;
    FOR_EACH_DIGIT (digit, sink_changed_digits(sink)) {
        Arm arms[2 * HOUSE_COUNT];
        int count = list_arms(pos, digit, houses, arms);
        for (int i = 0; i < count; i++) {
            Arm first = arms[i];
            for (int j = (i | 1) + 1; j < count; j++) {
                Arm second = arms[j];
                if (!cell_sees(pos, first.inner, second.inner) ||
                    !cells_meet(cells_with(pos, digit), common_peers(pos, first.end, second.end)))
                    continue;
                bool distinct = first.end != second.end && first.end != second.inner &&
                                first.inner != second.end;
                if (distinct && has_shape(pos, sink->technique, first, second) &&
                    submit_turbot(sink, digit, first, second) == SEARCH_STOP)
                    return SEARCH_STOP;
            }
        }
    }
    return SEARCH_CONTINUE;
}
