// The host's command that takes a picture away, in play or from the gallery.
#include "room/handlers.h"

// Ink belongs to a prompt, so a new prompt is a clean sheet that no undo can reach behind.
Refusal handle_wipe(Command *command) {
    Room *room = command->room;
    if (fields_has(&command->fields, "index")) {
        int index = fields_int(&command->fields, "index", 0, room->gallery.size - 1);
        room->gallery.wiped[index] = true;
        return ACCEPTED;
    }
    bool has_ink = room->phase == ROOM_PLAYING && command->context->inked_prompt == room->prompt;
    room->prompt++;
    return has_ink ? ACCEPTED : REFUSED_NOT_NOW;
}
