#include <nonet.h>
#include <stdlib.h>

#include "wording/report_message.h"

const char *nonet_version(void)
{
    return NONET_VERSION;
}

const char *nonet_status_message(nonet_status status)
{
    switch (status) {
    case NONET_OK:
        return "no error";
    case NONET_ERROR_MEMORY:
        return "out of memory";
    case NONET_ERROR_ARGUMENT:
        return "an unknown name, or a number out of range";
    case NONET_ERROR_INPUT:
        return "unreadable input";
    case NONET_ERROR_LIMIT:
        return "a limit on size or work was reached";
    case NONET_CANCELLED:
        return "cancelled";
    case NONET_ERROR_UNSUPPORTED:
        return "this does not cover the puzzle's size or rules";
    }
    return "unknown status";
}

const char *nonet_verdict_name(nonet_verdict verdict)
{
    return verdict_name(verdict);
}

void nonet_free(char *string)
{
    free(string);
}
