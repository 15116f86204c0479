#include <nonet.h>
#include <stdlib.h>

#include "support/bits.h"
#include "wording/report_message.h"

const char *nonet_version(void)
{
    return NONET_VERSION;
}

const char *nonet_status_message(nonet_status status)
{
    static const char *const messages[] = {
        [NONET_OK] = "no error",
        [NONET_ERROR_MEMORY] = "out of memory",
        [NONET_ERROR_ARGUMENT] = "an unknown name, or a number out of range",
        [NONET_ERROR_INPUT] = "unreadable input",
        [NONET_ERROR_LIMIT] = "a limit on size or work was reached",
        [NONET_CANCELLED] = "cancelled",
        [NONET_ERROR_UNSUPPORTED] = "this does not cover the puzzle's size or rules"};
    return (unsigned)status < COUNT_OF(messages) ? messages[status] : "unknown status";
}

const char *nonet_verdict_name(nonet_verdict verdict)
{
    return verdict_name(verdict);
}

void nonet_free(char *string)
{
    free(string);
}
