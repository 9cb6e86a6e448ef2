// The table of Activity Junior's settings.
#pragma once

#include "games/activity/state.h"

extern const Setting ACTIVITY_SETTINGS[];
