#pragma once

#include "games/activity/state.h"

extern const ActivitySettings ACTIVITY_DEFAULTS;

// Changes the settings that are named.
void activity_settings_read(ActivitySettings *settings, Fields *fields);
json_t *activity_settings_json(const ActivitySettings *settings);
