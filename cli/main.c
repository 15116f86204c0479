/* Finds the command that was asked for, and runs it. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "frame/call.h"
#include "frame/threads.h"
#include "help/help.h"
#include "learn/language.h"

/* 0 is one for each core. Only serate, whose option is SukakuExplainer's, lets the user say so. */
static int threads_asked(const Call *call)
{
    if (call_has_table(call, thread_options))
        return (int)option_number(call, "threads", 0, 1, MAX_THREADS);
    if (strcmp(option_text(call, "threads", ""), "-1") == 0)
        return 0;
    return (int)option_number(call, "threads", 0, 0, MAX_THREADS);
}

static Outcome run_command(const Command *command, int argc, char **argv)
{
    Call call = call_parse(command, argc, argv);
    Outcome outcome = OUTCOME_POSITIVE;
    if (option_given(&call, "help")) {
        print_command_help(command);
    } else {
        threads_set_count(threads_asked(&call));
        language_choose(&call);
        outcome = command->run(&call);
        threads_stop();
    }
    call_free(&call);
    return outcome;
}

static Outcome dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_overview();
        return OUTCOME_ERROR;
    }
    const char *word = argv[1];
    if (strcmp(word, "--version") == 0) {
        printf("nonet %s\n", nonet_version());
        return OUTCOME_POSITIVE;
    }
    bool wants_help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
    return run_command(command_named(wants_help ? "help" : word), argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
    ending_prepare();
    Outcome outcome = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        ending_failed_write("standard output", errno);
    ending_honour_interrupt();
    return (int)outcome;
}
