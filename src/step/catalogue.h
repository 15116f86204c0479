/* What is known of each technique, apart from its code. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Every build numbers them alike, so that they can share sets and ladders. The classic build does
 * not count the rows for variants. */
typedef enum {
#define EVERY_ROW
#define TECHNIQUE(constant, ...) TECHNIQUE_##constant,
#include "step/catalogue.def"
    TECHNIQUE_ROWS,
    TECHNIQUE_COUNT = GENERAL_BUILD ? TECHNIQUE_ROWS : TECHNIQUE_PAIR_SUPPORT,
    NO_TECHNIQUE = -1
} Technique;

typedef enum {
    FAMILY_SINGLES,
    FAMILY_INTERSECTIONS,
    FAMILY_SUBSETS,
    FAMILY_FISH,
    FAMILY_SINGLE_DIGIT,
    FAMILY_WINGS,
    FAMILY_COLORING,
    FAMILY_UNIQUENESS,
    FAMILY_CHAINS,
    FAMILY_ORIENTED,
    FAMILY_ALS,
    FAMILY_ENUMERATION,
    FAMILY_SET_LOGIC,
    FAMILY_EXOTIC,
    FAMILY_LAST_RESORT,
    FAMILY_CLUES,
    FAMILY_COUNT
} Family;

typedef enum {
    LEVEL_BEGINNER,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_MASTER,
    LEVEL_EXTREME,
    LEVEL_COUNT
} Level;

typedef enum {
    ASSUME_NOTHING,
    ASSUME_UNIQUE,
    ASSUME_GUESS
} Assumption;

typedef enum {
    TRUTHS_ANY,
    TRUTHS_CELLS,
    TRUTHS_HOUSES,
    TRUTHS_DIGIT, /* houses, all of one digit */
    TRUTHS_BOX,   /* one digit, in boxes */
    TRUTHS_LINE   /* one digit, in rows or columns */
} TruthKind;

typedef enum {
    LOGIC_ANY,
    LOGIC_PAIRS,   /* every truth has two candidates left */
    LOGIC_SINGLES, /* the proof needs no case split */
    LOGIC_WITNESS  /* it rests on clues of many cells, so the witness is the whole proof */
} Logic;

typedef enum {
    COVERS_ANY,
    COVERS_CLASSIC,
    COVERS_VARIANTS
} TechniqueScope;

/* What a technique's proofs must look like. */
typedef struct {
    int fewest, most; /* truths; a `most` of 0 means any number */
    TruthKind kind;
    Logic logic;
} ProofShape;

typedef struct {
    const char *id;
    const char *names; /* separated by semicolons; the first is its title */
    Family family;
    Level level;
    int rung;        /* its place on the ladder; levels never fall as rungs rise */
    bool on_request; /* slow, or it only restates others, so it is not on the default ladder */
    const char
        *restates; /* the id of a technique that finds the same, written another way; or NULL */
    TechniqueScope covers;
    Assumption assumes;
    ProofShape proof;
    const char *summary;
    const char *bounds;  /* where its search stops, or NULL if it is exhaustive */
    const char *example; /* a HoDoKu library line; for variants alone, NULL */
} TechniqueInfo;

typedef struct {
    bool has[TECHNIQUE_ROWS];
} TechniqueSet;

const TechniqueInfo *technique_info(Technique technique);

/* NO_TECHNIQUE if no row has exactly this id. */
Technique technique_row(const char *id);

/* The same, among those that this build counts. */
static inline Technique technique_with_id(const char *id)
{
    Technique technique = technique_row(id);
    return technique < TECHNIQUE_COUNT ? technique : NO_TECHNIQUE;
}

/* Whether this build has its finder, checker and wording. */
static inline bool technique_is_built(Technique technique)
{
    return technique_info(technique)->covers != (GENERAL_BUILD ? COVERS_CLASSIC : COVERS_VARIANTS);
}

const char *family_name(Family family);
const char *level_name(Level level);
const char *assumption_name(Assumption assumption); /* "", "unique" or "guess" */

/* LEVEL_COUNT for an unknown name. */
Level level_named(const char *name);

TechniqueSet techniques_by_default(void);

/* Adds whatever a comma-separated list of ids, names, families and levels selects; "all" and
 * "default" select those. Case, spaces and punctuation do not matter. Returns NULL, or else where
 * the first unknown entry starts. */
const char *techniques_select(TechniqueSet *set, const char *list);
