/* Decides whether a puzzle's words and drawings may hold a rule that its clues do not. */
#pragma once

#include "formats/setup.h"

/* Takes a setup whose rules are finished. It may give it a warning, or an unread rule. */
void unread_weigh(Setup *setup);
