#include "techniques/shared/trial_locks.h"

#include "techniques/shared/locks.h"

static bool find_intersection(const Trial *trial, Lock *lock)
{
    for (Constraint base = CELL_COUNT; base < CONSTRAINT_COUNT; base++) {
        unsigned options = trial->options[base];
        if (!trial_demands(trial, base) || !bits_several(options) ||
            !trial_segment_holding(base, options))
            continue;
        House house = constraint_house(base);
        FOR_EACH_HOUSE (crossing,
                        houses_locking(trial_position(trial), house,
                                       house_members(trial_position(trial), house, options))) {
            Constraint cover = house_constraint(crossing, constraint_digit(base));
            *lock = (Lock){1, {(uint16_t)base}, {(uint16_t)cover}};
            if (bits_count(trial_options(trial, cover)) > bits_count(options))
                return true;
        }
    }
    return false;
}

/* The members of a house's cell are its digits, and those of a digit are its cells. */
static Constraint side_of(const Position *pos, House house, bool digits, int index)
{
    return digits ? house_constraint(house, index) : cell_constraint(house_cell(pos, house, index));
}

static bool find_house_lock(const Trial *trial, House house, bool hidden, int size, Lock *lock)
{
    Members table[HOUSE_SIZE] = {0};
    for (int i = 0; i < grid_size(trial_position(trial)); i++) {
        Constraint base = side_of(trial_position(trial), house, hidden, i);
        table[i] = trial_demands(trial, base) ? trial->options[base] : 0;
    }
    for (LockWalk walk = walk_locks(table, size, size); walk_next_lock(&walk);) {
        if (bits_count(walk.covers) < size || !lock_losers(&walk))
            continue;
        unsigned bases = walk.bases, covers = walk.covers;
        for (lock->size = 0; lock->size < size; lock->size++) {
            lock->bases[lock->size] =
                (uint16_t)side_of(trial_position(trial), house, hidden, bits_pop(&bases));
            lock->covers[lock->size] =
                (uint16_t)side_of(trial_position(trial), house, !hidden, bits_pop(&covers));
        }
        return true;
    }
    return false;
}

bool trial_find_lock(const Trial *trial, InnerRules rules, Lock *lock)
{
    if (rules >= INNER_INTERSECTIONS && find_intersection(trial, lock))
        return true;
    for (int size = 2; rules >= INNER_SUBSETS && size <= LARGEST_LOCK; size++)
        FOR_EACH_HOUSE (house, all_houses(trial_position(trial)))
            if (find_house_lock(trial, house, false, size, lock) ||
                find_house_lock(trial, house, true, size, lock))
                return true;
    return false;
}

Candidates trial_lock_victims(const Trial *trial, const Lock *lock)
{
    Candidates victims = {0};
    for (int i = 0; i < lock->size; i++)
        FOR_EACH_BIT (index, trial_options(trial, lock->covers[i]))
            candidates_add(&victims, trial_member(trial, lock->covers[i], index));
    for (int i = 0; i < lock->size; i++)
        FOR_EACH_BIT (index, trial_options(trial, lock->bases[i]))
            candidates_remove(&victims, trial_member(trial, lock->bases[i], index));
    return victims;
}
