#pragma once

#include "hub/state/open_room.h"

// Sends each device whose view is stale its view of the committed state, if more than the time left
// has changed. So traffic itself gives no secret away.
void views_publish(OpenRoom *open);
