/* What a command declares about itself, and how it reads its command line. Parsing, --help, the
 * errors for bad usage, the man page and the shells' completions all derive from the declaration.
 * commands/check.c is a small example. */
#pragma once

#include "frame/ending.h"

/* What an option takes, or a command as its operands. */
typedef struct {
    const char *placeholder; /* "N" in "--limit N" */

    /* The words that it may be, from at most one of these. Each ends with NULL. */
    const char *const *words;
    const char *(*word_at)(size_t index);

    const char *summary;  /* the help prints this, if there is one, in place of the words */
    const char *variable; /* in which a shell's completions keep a long list of words, or NULL */
    bool is_list;         /* of words, with commas between */
    bool is_file;
    bool is_operand;        /* it also counts as one */
    const char *stands_for; /* the option of which this is only another name */
} Value;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define VALUE(name) (&(const Value){.placeholder = (name)})
#define SAME_FILE_AS(name)                                                                         \
    (&(const Value){.placeholder = "FILE", .is_file = true, .stands_for = (name)})
#define ONE_OF(name, ...) (&(const Value){.placeholder = (name), .words = WORDS(__VA_ARGS__)})

/* Its index for nonet_level_name, or for any other word the number of levels. */
int level_rank(const char *name);

extern const Value file_value, input_file_value;
extern const Value read_format_value, written_format_value, symmetry_value;
extern const Value technique_value;      /* one id */
extern const Value technique_list_value; /* ids, families and levels */

/* Each word in turn, counting from 0, then NULL. */
const char *value_word(const Value *value, size_t index);

/* A table of options ends with {0}, and several commands may share one. */
typedef struct {
    const char *name;   /* "limit" for --limit */
    const Value *value; /* NULL for a switch */
    const char *help;   /* with no last full stop; it is wrapped to fit */
    char letter;        /* for a short form, or 0 */
} Option;

extern const Option json_options[];   /* --json */
extern const Option input_options[];  /* --from and the like */
extern const Option thread_options[]; /* --threads */
extern const Option batch_options[];  /* -o, --resume, --shard, --lines */

/* The usual set. A command that writes the file of -o itself leaves batch_options out, and
 * declares "output" in a table of its own. */
#define BATCH_OPTIONS json_options, input_options, thread_options, batch_options

enum {
    MAX_OPTION_TABLES = 10
};

/* A parsed command line. */
typedef struct Call Call;

typedef struct {
    const char *name;
    const char *summary;        /* one short line, with no full stop */
    const char *operands;       /* NULL for "[INPUT...]", and "" if it takes none */
    const Value *operand_value; /* NULL for files */
    const char *description;    /* each line is wrapped to fit, and keeps its indentation */
    const char *examples;       /* whole command lines, and comments that start with # */
    const Option *options[MAX_OPTION_TABLES + 1]; /* the last stays NULL */
    Outcome (*run)(const Call *call);
} Command;

typedef struct {
    const Option *option;
    const char *value; /* "" for a switch */
} Setting;

struct Call {
    const Command *command;
    Setting *settings; /* in the order given */
    size_t setting_count;
    const char **operands; /* the arguments that are not options */
    size_t operand_count;
};

/* Every command, then NULL. The build writes it. */
extern const Command *const command_list[];

/* Each command's name in turn, then NULL. */
const char *command_name_at(size_t index);

/* Ends the program with a message if there is none. */
const Command *command_named(const char *name);

/* Options go by their long names. Of a repeated option the last counts, and a bad value ends the
 * program with a message. */
bool option_given(const Call *call, const char *name);
const char *option_text(const Call *call, const char *name, const char *fallback);
uint64_t option_number(const Call *call, const char *name, uint64_t fallback, uint64_t least,
                       uint64_t most);

/* Which of the option's words was given, in any letter case: its index, or the word as declared. */
int option_choice(const Call *call, const char *name, int fallback);
const char *option_word(const Call *call, const char *name, const char *fallback);

/* Each value of a repeated option in turn, counting from 0, then NULL. */
const char *option_repeat(const Call *call, const char *name, size_t index);

/* Reads "A-B", "A-", "-B" or "A". The bounds come in as the widest allowed. */
void option_range(const Call *call, const char *name, uint64_t *least, uint64_t *most);

/* The value of --seed. Without one, it draws a seed and reports it on standard error; but --shard
 * and --resume, which span several runs, then are refused. */
uint64_t option_seed(const Call *call);

/* The word that a mistyped one was probably meant to be, or NULL. */
const char *nearest_word(const char *typed, const Value *value);

/* Reports the message, points to the help, and exits with status 2. The call may be NULL. */
__attribute__((format(printf, 2, 3))) _Noreturn void usage_error(const Call *call,
                                                                 const char *format, ...);
