/* Requests that no search could meet. */
#pragma once

#include "generate/request.h"

/* Why no puzzle can meet it, where an argument or a long-standing record shows that. Otherwise
 * NULL, though the request may still be out of reach. */
const char *request_obstacle(const Request *request);
