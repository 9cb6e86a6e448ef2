#pragma once

#include "games/leglos/state.h"

extern const LeglosSettings LEGLOS_DEFAULTS;

// Changes the settings that are named.
void leglos_settings_read(LeglosSettings *settings, Fields *fields);
json_t *leglos_settings_json(const LeglosSettings *settings);
