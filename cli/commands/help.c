/* nonet help: the commands' own account of themselves. */
#include "help/help.h"

static const Value format_value = {.placeholder = "FORMAT",
                                   .words = WORDS("text", "man", "bash", "zsh", "fish")};

/* One for each format, in their order. */
static void (*const printers[])(void) = {print_overview, print_man_page, print_bash_completions,
                                         print_zsh_completions, print_fish_completions};

static Outcome run(const Call *call)
{
    int format = option_choice(call, "format", 0);
    if (call->operand_count == 0)
        printers[format]();
    else if (call->operand_count == 1 && format == 0)
        print_command_help(command_named(call->operands[0]));
    else
        usage_error(call, "help takes either one command or a --format");
    return OUTCOME_POSITIVE;
}

static const Option options[] = {
    {"format", &format_value, "Print the man page, or a shell's completions (default text)", 0},
    {0}};

const Command help_command = {
    .name = "help",
    .summary = "Describe a command, or print the man page or completions",
    .operands = "[COMMAND]",
    .operand_value = &(const Value){.placeholder = "COMMAND", .word_at = command_name_at},
    .description = "Lists the commands, or describes one. Installing Nonet puts the man page and "
                   "the completions in place; without that, a shell can source them from a file.",
    .examples = "nonet help solve\n"
                "nonet help --format man > nonet.1\n"
                "nonet help --format bash > nonet.bash\n",
    .options = {options},
    .run = run,
};
