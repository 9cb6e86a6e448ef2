// Tells what a child meant to draw from what else is on the paper.
#pragma once

#include "games/activity/computer/paper.h"

// Takes away marks that lie far from the main drawing.
void motif_drop_strays(Paper *paper);
// Takes away what may be a frame, the ground, or a sun in a corner. It may as well be a door's
// outline or a boat's water, so only the network can tell. False if there is nothing of the kind.
bool motif_drop_scenery(Paper *paper);
