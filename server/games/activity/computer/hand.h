// Draws a term's sketch at a person's pace, and a little differently each time.
#pragma once

#include "games/activity/computer/sight.h"

// The batch of ink that follows what the log has, or NULL once the sketch is finished.
json_t *hand_draw_on(const TurnSight *sight, const InkLog *ink, Effort *effort);
// The whole sketch, as a new array with a batch for each stroke.
json_t *hand_draw_all(const Language *language, const char *term);
