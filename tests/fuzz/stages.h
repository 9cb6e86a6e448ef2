// Stored rooms in each phase of each game, the same in every run.
#pragma once

#include <jansson.h>

// An array of {"snapshot": text, "lines": the commands that followed, as socket_fuzz reads them}.
json_t *stages_record(void);
