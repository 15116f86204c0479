#include "frame/ending.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "frame/call.h"
#include "frame/progress.h"

enum {
    GRACE_SECONDS = 1
};

static _Atomic(const char *) scratch_file;
static atomic_bool deferring;
static atomic_int pending_signal;

/* Safe in a signal handler. */
static void tidy_up(void)
{
    const char *path = scratch_file;
    if (path)
        unlink(path);
    progress_erase();
}

static void die_of(int number)
{
    tidy_up();
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(number);
}

static void on_grace_over(int number)
{
    die_of(pending_signal);
}

static void on_interrupt(int number)
{
    if (!deferring || atomic_exchange(&pending_signal, number)) {
        die_of(number);
        return;
    }
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_grace_over}, NULL);
    alarm(GRACE_SECONDS);
}

void ending_prepare(void)
{
    /* Without their signals, a closed pipe and a file-size limit are failed writes. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        struct sigaction inherited;
        sigaction(interrupts[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    }
}

void ending_set_scratch_file(const char *path)
{
    scratch_file = path;
}

void ending_defer_interrupts(void)
{
    if (!deferring)
        deferring = true;
}

bool ending_interrupted(void)
{
    return pending_signal != 0;
}

void ending_honour_interrupt(void)
{
    if (pending_signal)
        die_of(pending_signal);
}

/* Other threads may be deep in a long call, so nothing waits for them. */
static _Noreturn void quit(void)
{
    fflush(stdout);
    tidy_up();
    _Exit(OUTCOME_ERROR);
}

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments)
{
    flockfile(stderr);
    progress_erase();
    fputs("nonet: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    funlockfile(stderr);
}

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...)
{
    ending_honour_interrupt(); /* which is the cause if a call was cancelled */
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    quit();
}

void usage_error(const Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'nonet %s%s--help'.\n", call ? call->command->name : "", call ? " " : "");
    quit();
}

void ending_failed_write(const char *name, int error)
{
    if (error != EPIPE)
        report("cannot write %s: %s", name, strerror(error));
    quit();
}

void *must(void *allocated)
{
    if (!allocated)
        fail("%s", nonet_status_message(NONET_ERROR_MEMORY));
    return allocated;
}
