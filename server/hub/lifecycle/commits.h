// Writes an open room's changes, one commit at a time.
#pragma once

#include "hub/state/open_room.h"

// Submits what has changed, unless a commit is already out.
void commits_submit(OpenRoom *open);
// Makes the written state the committed one, or goes back to that after a failure.
void commits_complete(OpenRoom *open, const Commit *commit);
