#include "hunt/lists.h"

Outcome list_failed(Job *job, nonet_status status)
{
    if (status == NONET_ERROR_UNSUPPORTED)
        return job_fail(job, "this needs givens, and the puzzle is defined by its pencil marks");
    if (status == NONET_ERROR_LIMIT)
        return job_fail(job, "the list would take more than two million entries or tries");
    return job_fail_with(job, status);
}
