// The host's command that takes a picture away, in play or from the gallery.
#include "room/handlers.h"
#include "room/play.h"

static Refusal wipe_in_play(Command *command) {
    Room *room = command->room;
    Play play = room_before_play(room, command->context);
    Refusal refusal = room_game(room)->wipe(room_state(room), &command->fields, &play);
    room_after_play(room, &play, command->context);
    return refusal;
}

static void forget_pictures(Room *room) {
    for (int game = 0; game < GAME_COUNT; game++) {
        if (room->states[game] && GAMES[game]->forget_pictures) {
            GAMES[game]->forget_pictures(room->states[game]);
        }
    }
}

Refusal handle_wipe(Command *command) {
    Gallery *gallery = &command->room->gallery;
    if (fields_has(&command->fields, "index")) {
        gallery_wipe(gallery, fields_int(&command->fields, "index", 0, gallery->picture_count - 1));
        forget_pictures(command->room);
        return ACCEPTED;
    }
    return command->room->phase == ROOM_PLAYING ? wipe_in_play(command) : REFUSED_NOT_NOW;
}
