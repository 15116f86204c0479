#include "step/catalogue.h"

#include <string.h>

static const TechniqueInfo catalogue[TECHNIQUE_ROWS] = {
#define EVERY_ROW
#define TECHNIQUE(constant, finder, checker, wording, ...) {__VA_ARGS__},
#include "step/catalogue.def"
};

const TechniqueInfo *technique_info(Technique technique)
{
    return &catalogue[technique];
}

Technique technique_row(const char *id)
{
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        if (strcmp(catalogue[technique].id, id) == 0)
            return technique;
    return NO_TECHNIQUE;
}

const char *family_name(Family family)
{
    static const char *const names[FAMILY_COUNT] = {
        "singles",   "intersections", "subsets",     "fish",     "single-digit", "wings",
        "coloring",  "uniqueness",    "chains",      "oriented", "als",          "enumeration",
        "set-logic", "exotic",        "last-resort", "clues"};
    return names[family];
}

const char *level_name(Level level)
{
    static const char *const names[LEVEL_COUNT] = {"beginner", "easy",   "medium", "hard",
                                                   "expert",   "master", "extreme"};
    return names[level];
}

const char *assumption_name(Assumption assumption)
{
    static const char *const names[] = {"", "unique", "guess"};
    return names[assumption];
}

/* The next letter, in lower case, or digit of a name that ends at a comma or semicolon. */
static char next_letter(const char **at)
{
    for (; **at && **at != ',' && **at != ';'; ++*at) {
        char c = **at;
        if (c >= 'A' && c <= 'Z')
            c = (char)(c - 'A' + 'a');
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            ++*at;
            return c;
        }
    }
    return '\0';
}

static bool same_name(const char *a, const char *b)
{
    for (;;) {
        char letter = next_letter(&a);
        if (letter != next_letter(&b))
            return false;
        if (!letter)
            return true;
    }
}

Level level_named(const char *name)
{
    Level level = 0;
    while (level < LEVEL_COUNT && !same_name(name, level_name(level)))
        level++;
    return level;
}

TechniqueSet techniques_by_default(void)
{
    TechniqueSet set;
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        set.has[technique] = !catalogue[technique].on_request;
    return set;
}

static bool answers_to(const TechniqueInfo *info, const char *wanted)
{
    for (const char *name = info->names; name; name = strchr(name, ';')) {
        name += *name == ';';
        if (same_name(name, wanted))
            return true;
    }
    bool default_group = same_name(wanted, "default") || same_name(wanted, level_name(info->level));
    return same_name(wanted, family_name(info->family)) || (default_group && !info->on_request) ||
           (same_name(wanted, "all") && info->assumes != ASSUME_GUESS);
}

/* An id selects its own row alone, even where it is also a name on other rows. */
static bool select_one(TechniqueSet *set, const char *wanted)
{
    size_t length = strcspn(wanted, ",;");
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        if (strncmp(catalogue[technique].id, wanted, length) == 0 &&
            !catalogue[technique].id[length])
            return set->has[technique] = true;

    bool known = false;
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        if (same_name(catalogue[technique].id, wanted) || answers_to(&catalogue[technique], wanted))
            known = set->has[technique] = true;
    return known;
}

const char *techniques_select(TechniqueSet *set, const char *list)
{
    for (;;) {
        list += strspn(list, " ");
        if (!select_one(set, list))
            return list;
        list += strcspn(list, ",;");
        if (!*list++)
            return NULL;
    }
}
