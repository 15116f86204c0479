/* Parsing a command line, for the frame alone. */
#pragma once

#include "frame/command.h"

extern const Option help_option; /* every command has it */

/* Each of a command's options in turn, counting from 0 and with --help last, then NULL. */
const Option *command_option(const Command *command, size_t index);

/* argv[0] is the command's name. */
Call call_parse(const Command *command, int argc, char **argv);
void call_free(Call *call);

/* Whether the command lists this table of options. */
bool call_has_table(const Call *call, const Option *table);

/* Reads a whole number and steps past it. False if there is none, or it overflows. */
bool call_read_number(const char **text, uint64_t *number);
