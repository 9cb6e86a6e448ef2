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

// A game that is over still holds its last pictures.
static void wipe_past_games(Room *room) {
    for (int game = 0; game < GAME_COUNT; game++) {
        bool is_in_play = room->phase == ROOM_PLAYING && game == room->game;
        if (room->states[game] && !is_in_play && GAMES[game]->forget_pictures) {
            GAMES[game]->forget_pictures(room->states[game]);
        }
    }
}

Refusal handle_wipe(Command *command) {
    Gallery *gallery = &command->room->gallery;
    if (fields_has(&command->fields, "index")) {
        gallery_wipe(gallery, fields_int(&command->fields, "index", 0, gallery->picture_count - 1));
        wipe_past_games(command->room);
        return ACCEPTED;
    }
    return command->room->phase == ROOM_PLAYING ? wipe_in_play(command) : REFUSED_NOT_NOW;
}
