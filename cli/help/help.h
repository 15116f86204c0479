/* The commands' declarations, written out for a terminal, for man and for three shells. */
#pragma once

#include "frame/call.h"
#include "frame/text.h"

/* Each prints on standard output. */
void print_overview(void);
void print_command_help(const Command *command);
void print_man_page(void);
void print_bash_completions(void);
void print_zsh_completions(void);
void print_fish_completions(void);

/* The rest is what those share. */

extern const char about_nonet[], about_inputs[], about_help[], about_exit_status[];

/* A heading of `nonet --help`, and the commands under it. */
typedef struct {
    const char *title;
    const char *const *names;
} Group;

/* The last is {0}. */
extern const Group command_groups[];

/* Each command of each group in turn, then NULL. */
const Command *command_in_order(size_t index);

/* The operands as a synopsis shows them, and what they are; that is NULL if there are none. */
const char *operands_of(const Command *command);
const Value *operand_value_of(const Command *command);

/* False for NULL too. */
bool value_has_words(const Value *value);

/* "SIZE: a4, letter", for the caller to free. */
Text describe_words(const Value *value);

/* With spaces between, and something on either side. No word means anything to a shell. */
void print_words(const char *before, const Value *value, const char *after);

/* Prints the text with a backslash before each of the `special` characters. */
void print_escaped(const char *text, const char *special);

/* States the long lists of words once, as variables of a script. */
void print_named_values(const char *before_name, const char *before_words, const char *after);
