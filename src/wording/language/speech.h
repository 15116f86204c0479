/* What is to be said, before any language is chosen: messages, and the lists that are their
 * arguments. An argument may itself be a list of messages. */
#pragma once

#include "step/witness.h"
#include "support/arena.h"

/* A list holds items of a kind that a witness has, or of one of these. */
enum {
    ITEM_HOUSE_NUMBER = ITEM_KIND_COUNT, /* a house, where its noun stands before the list */
    ITEM_TECHNIQUE,
    ITEM_RULE,
    ITEM_MESSAGE
};

/* The memory of a speech and all its lists. It starts as {0}, and remembers a failed allocation. */
typedef struct {
    Arena arena;
    bool failed;
    const Position *pos; /* that is spoken of; only a general build needs it */
} Notepad;

enum {
    MOST_CELLS_TO_NAME = 8 /* a larger set is written by rows: "r2c6789, r3c56 and r4c568" */
};

typedef struct Entry Entry;

typedef struct {
    Notepad *notepad;
    int kind, count;
    Entry *first, *last;
    bool is_set; /* of cells, so that a long one may be written by rows */
    bool lone;   /* an argument whose type is one item, which JSON writes without brackets */
} List;

/* Messages that are sentences, and messages that are parts of one. */
typedef List Speech, Phrases;

/* Items in an order of their own, which a set would lose. */
typedef List CellList, Constraints, Numbers, Techniques;

typedef int Number, RuleName;

struct Entry {
    Entry *next;
    int item, argument_count;
    List arguments[]; /* of a message */
};

/* An empty speech that lasts to the end of the enclosing block. Give it to speech_free by then. */
#define SPEECH_AT(position)                                                                        \
    ((Speech){.notepad = &(Notepad){.pos = (position)}, .kind = ITEM_MESSAGE})
#if !GENERAL_BUILD
#define NEW_SPEECH SPEECH_AT(CLASSIC)
#endif

static inline void speech_free(Speech *speech)
{
    arena_free(&speech->notepad->arena);
}

/* These start a list that lasts as long as the speech does. */
List list_for(const Speech *speech, int kind);
Phrases phrases_for(const Speech *speech);
List list_of_one(const Speech *speech, int kind, int item);
List list_of_bits(const Speech *speech, int kind, Houses bits);
List list_of_cells(const Speech *speech, Cells cells);
List list_of_part(const Speech *speech, ItemKind kind, const Witness *witness, const Part *part);

/* A new list of phrases, to say one clause into. */
#define CLAUSE(speech) (&(Phrases){.notepad = (speech)->notepad, .kind = ITEM_MESSAGE})

/* Takes the first entry off a list, as a list of its own. */
List list_take(List *list);
bool list_ends_with(List list, List ending);

/* About how many words it comes to, in any language. */
int list_weight(List list);

void list_add(List *list, int item);
void speech_add(Speech *speech, int message, const List *arguments, int count);
