/* Templates and the pattern overlay. A solution uses one layout of each digit, so a candidate in
 * none of its digit's layouts is false, and one in all of them is true. The nine layouts share no
 * cell, so the overlay first drops each layout that no layouts of some other digits fit beside. */
#include <string.h>

#include "techniques/finder.h"
#include "techniques/shared/templates.h"

enum {
    MOST_PASSES = 2048
};

/* One digit's layouts were laid over those of some others, and this many were left. */
typedef struct {
    Digit digit;
    Digits others;
    int left;
} Pass;

typedef struct {
    const Position *pos;
    Workspace *work;
    const Templates *templates;

    Digits digits; /* those taking part */
    Cells *layouts[DIGIT_COUNT];
    int counts[DIGIT_COUNT];
    Pass passes[MOST_PASSES];
    int pass_count;
    Candidates place, eliminate;
} Overlay;

static bool fit_beside(Overlay *overlay, Cells taken, unsigned digits)
{
    enum {
        LAYOUTS_PER_UNIT = 8
    };
    Digit digit = bits_pop(&digits);
    if (digit < 0)
        return true;
    int at = 0;
    for (; at < overlay->counts[digit] && !overlay->work->halted; at++)
        if (!cells_meet(taken, overlay->layouts[digit][at]) &&
            fit_beside(overlay, taken | overlay->layouts[digit][at], digits))
            break;
    work_spend(overlay->work, 1 + (uint64_t)at / LAYOUTS_PER_UNIT);
    return at < overlay->counts[digit];
}

static void lay_over(Overlay *overlay, Digit digit, Digits others)
{
    Cells *layouts = overlay->layouts[digit];
    int left = 0;
    for (int i = 0; i < overlay->counts[digit]; i++)
        if (fit_beside(overlay, layouts[i], others))
            layouts[left++] = layouts[i];
    if (left == overlay->counts[digit])
        return;
    overlay->counts[digit] = left;
    overlay->passes[overlay->pass_count++] = (Pass){digit, others, left};
    if (overlay->pass_count == MOST_PASSES)
        overlay->work->halted = overlay->work->cut_short = true;
}

/* Returns whether it dropped a layout. */
static bool lay_all_over(Overlay *overlay, int level)
{
    int before = overlay->pass_count;
    FOR_EACH_DIGIT (digit, overlay->digits)
        FOR_EACH_SUBSET (others, overlay->digits & ~digit_bit(digit))
            if (bits_count(others) == level - 1 && !overlay->work->halted)
                lay_over(overlay, digit, (Digits)others);
    return overlay->pass_count > before;
}

/* Overlays these digits until no more layouts drop, and works out what is left. */
static void run_overlay(Overlay *overlay, Digits digits)
{
    overlay->digits = digits;
    overlay->pass_count = 0;
    FOR_EACH_DIGIT (digit, digits) {
        const Layouts *all = &overlay->templates->of[digit];
        overlay->counts[digit] = all->count;
        memcpy(overlay->layouts[digit], all->each, (size_t)all->count * sizeof(Cells));
    }
    for (int level = 2;
         level <= overlay->work->parameters.overlay_level && level <= bits_count(digits);)
        level = lay_all_over(overlay, level) ? 2 : level + 1;

    overlay->place = overlay->eliminate = (Candidates){0};
    FOR_EACH_DIGIT (digit, digits) {
        Cells in_all = cells_with(overlay->pos, digit);
        Cells in_none = in_all;
        for (int i = 0; i < overlay->counts[digit]; i++) {
            in_all &= overlay->layouts[digit][i];
            in_none &= ~overlay->layouts[digit][i];
        }
        overlay->place.with[digit] = in_all;
        overlay->eliminate.with[digit] = in_none;
    }
}

static void write_tally(Step *step, Role role, Digit digit, int count)
{
    step_write_item(step, role, ITEM_DIGIT, digit);
    witness_add(&step->witness, ITEM_NUMBER, count);
}

static void submit_overlay(const Overlay *overlay, StepSink *sink)
{
    if (overlay->work->halted)
        return;
    Step *step = step_begin(sink);
    step->place = overlay->place;
    step->eliminate = overlay->eliminate;
    FOR_EACH_DIGIT (digit, overlay->digits) {
        step_add_house_truths(step, houses_meeting(cells_with(overlay->pos, digit)) & ALL_ROWS,
                              digit_bit(digit));
        write_tally(step, ROLE_LAYOUT, digit, overlay->templates->of[digit].count);
    }
    for (const Pass *pass = overlay->passes; pass < overlay->passes + overlay->pass_count; pass++) {
        step_write_set(step, ROLE_REASON, NO_CELLS, pass->others, 0);
        write_tally(step, ROLE_TALLY, pass->digit, pass->left);
    }
    step_submit(sink, step);
}

static Overlay *overlay_new(const Position *pos, Workspace *work)
{
    const Templates *templates = templates_at(pos, work);
    Overlay *overlay = work_alloc(work, sizeof *overlay);
    if (!templates || !overlay)
        return NULL;
    overlay->pos = pos;
    overlay->work = work;
    overlay->templates = templates;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        overlay->layouts[digit] =
            work_alloc(work, (size_t)templates->of[digit].count * sizeof(Cells));
        if (!overlay->layouts[digit] || templates->of[digit].count == 0)
            return NULL;
    }
    return overlay;
}

static Candidates unreported(const Overlay *overlay, const StepSink *sink)
{
    Candidates deductions = candidates_either(&overlay->place, &overlay->eliminate);
    candidates_remove_all(&deductions, &sink->placed);
    candidates_remove_all(&deductions, &sink->eliminated);
    return deductions;
}

/* Overlays as few of the digits as still make some of the deductions that are left to report. */
static void run_with_few_digits(Overlay *overlay, const StepSink *sink, Digits digits)
{
    FOR_EACH_DIGIT (spare, digits) {
        run_overlay(overlay, digits & ~digit_bit(spare));
        Candidates news = unreported(overlay, sink);
        if (!candidates_empty(&news))
            digits = overlay->digits;
    }
    run_overlay(overlay, digits);
}

Search find_pattern_overlay(const Position *pos, Workspace *work, StepSink *sink)
{
    Overlay *overlay = overlay_new(pos, work);
    if (!overlay)
        return SEARCH_STOP;
    Digits open = digits_in(pos, ALL_CELLS);
    FOR_EACH_DIGIT (digit, open) {
        run_overlay(overlay, digit_bit(digit));
        submit_overlay(overlay, sink);
    }
    if (sink->technique == TECHNIQUE_TEMPLATE)
        return SEARCH_CONTINUE;
    run_overlay(overlay, open);
    Candidates left = unreported(overlay, sink);
    while (!candidates_empty(&left) && !work->halted) {
        run_with_few_digits(overlay, sink, open);
        submit_overlay(overlay, sink);
        candidates_remove_all(&left, &overlay->place);
        candidates_remove_all(&left, &overlay->eliminate);
    }
    return SEARCH_CONTINUE;
}
