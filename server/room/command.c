#include "room/command.h"

#include "base/memory.h"
#include "base/text.h"
#include "room/handlers.h"
#include "room/play.h"

typedef enum {
    ANYONE,
    // The host, or a stand-in, who can do no lasting harm.
    ACTING_HOST,
    HOST,
    // A host who hasn't only borrowed the role along with a lost device's seats.
    FIRST_HOST,
} Sender;

typedef enum {
    IN_LOBBY = 1 << ROOM_LOBBY,
    IN_PLAY = 1 << ROOM_PLAYING,
    WHEN_OVER = 1 << ROOM_OVER,
    OUTSIDE_PLAY = IN_LOBBY | WHEN_OVER,
    ALWAYS = OUTSIDE_PLAY | IN_PLAY,
} Phases;

typedef struct {
    const char *verb;
    Sender sender;
    Phases phases;
    Refusal (*handle)(Command *command);
} CommandRule;

static const CommandRule COMMANDS[] = {
    {"sit", ANYONE, ALWAYS, handle_sit},
    {"add_computer", HOST, IN_LOBBY, handle_add_computer},
    {"rename", ANYONE, ALWAYS, handle_rename},
    {"cards", ANYONE, ALWAYS, handle_cards},
    {"needs", ANYONE, ALWAYS, handle_needs},
    {"leave", ANYONE, ALWAYS, handle_leave},
    {"kick", HOST, ALWAYS, handle_kick},
    {"unban", HOST, ALWAYS, handle_unban},
    {"knock", ANYONE, ALWAYS, handle_knock},
    {"admit", ACTING_HOST, ALWAYS, handle_admit},
    {"decline", ACTING_HOST, ALWAYS, handle_decline},
    {"get_rescue_code", FIRST_HOST, ALWAYS, handle_get_rescue_code},
    {"hand_over", HOST, ALWAYS, handle_hand_over},
    {"claim", ANYONE, ALWAYS, handle_claim},
    {"answer_claim", ACTING_HOST, ALWAYS, handle_answer_claim},
    {"team", ANYONE, IN_LOBBY | IN_PLAY, handle_team},
    {"shuffle", HOST, IN_LOBBY, handle_shuffle},
    {"order", HOST, ALWAYS, handle_order},
    {"configure", HOST, IN_LOBBY | IN_PLAY, handle_configure},
    {"options", HOST, ALWAYS, handle_options},
    {"start", ACTING_HOST, IN_LOBBY, handle_start},
    {"pause", ACTING_HOST, IN_PLAY, handle_pause},
    {"resume", ACTING_HOST, IN_PLAY, handle_resume},
    {"end", HOST, IN_PLAY, handle_end},
    {"rematch", ACTING_HOST, WHEN_OVER, handle_rematch},
    {"switch_game", HOST, OUTSIDE_PLAY, handle_switch_game},
    {"wipe", HOST, ALWAYS, handle_wipe},
    {"close", FIRST_HOST, ALWAYS, handle_close},
    {"set_terms", HOST, IN_LOBBY, handle_set_terms},
    {"prefer_terms", HOST, IN_LOBBY, handle_prefer_terms},
    {"present", HOST, IN_LOBBY, handle_present},
    {"add_term", ANYONE, IN_LOBBY, handle_add_term},
    {"remove_term", HOST, IN_LOBBY, handle_remove_term},
    {"clear_guest_terms", HOST, IN_LOBBY, handle_clear_guest_terms},
};

static Refusal run_command(Command *command, const CommandRule *rule) {
    if ((rule->sender >= HOST && !command->by_host) ||
        (rule->sender == ACTING_HOST && !command->by_acting_host)) {
        return REFUSED_HOST_ONLY;
    }
    if (rule->sender == FIRST_HOST && !command->by_first_host) {
        return REFUSED_FIRST_HOST_ONLY;
    }
    if (!(rule->phases & (1U << command->room->phase))) {
        return REFUSED_NOT_NOW;
    }
    return rule->handle(command);
}

static Refusal read_mover(Command *command, const MoveRule *rule, unsigned host_roles,
                          int *number) {
    *number = NONE;
    bool is_for_seats = rule->roles & ~HOST_ROLES;
    if (!is_for_seats && !(rule->roles & host_roles)) {
        return REFUSED_HOST_ONLY;
    }
    const json_t *named = json_object_get(command->fields.object, "seat");
    if (rule->roles & HOST_ROLES && (!named || json_is_null(named))) {
        return rule->roles & host_roles ? ACCEPTED : REFUSED_HOST_ONLY;
    }
    const Seat *seat = named_seat(command);
    if (!seat || seat->device != command->device) {
        return REFUSED_NOT_YOUR_SEAT;
    }
    *number = seat->number;
    return ACCEPTED;
}

static Refusal check_timing(Command *command, const MoveRule *rule) {
    const Room *room = command->room;
    if (fields_count(&command->fields, "prompt") != room->prompt) {
        return REFUSED_OLD_PROMPT;
    }
    if (room->phase != ROOM_PLAYING) {
        return REFUSED_NOT_NOW;
    }
    bool ends_the_wait = room->pause == PAUSE_AWAY && rule->roles == ROLE_SKIPPER;
    return room->pause == PAUSE_NONE || ends_the_wait ? ACCEPTED : REFUSED_PAUSED;
}

static Refusal run_move(Command *command, const MoveRule *rule) {
    Room *room = command->room;
    if (room->phase == ROOM_LOBBY) {
        return REFUSED_NOT_NOW;
    }
    unsigned host_roles = room_host_roles(room, command->device, command->context);
    Move move = {
        .by_host = host_roles & ROLE_HOST, .fields = &command->fields, .reply = command->reply};
    Refusal refusal = read_mover(command, rule, host_roles, &move.seat);
    if (!refusal) {
        refusal = check_timing(command, rule);
    }
    if (refusal) {
        return refusal;
    }
    move.refusal = room_check_move(room, rule, room_roles(room, move.seat) | host_roles);
    Play play = room_before_play(room, command->context);
    refusal = rule->apply(room_state(room), &move, &play);
    room_after_play(room, &play, command->context);
    return refusal ? refusal : move.refusal;
}

static Refusal dispatch(Command *command) {
    const char *verb = fields_text(&command->fields, "type");
    for (const MoveRule *rule = room_game(command->room)->moves; rule->verb; rule++) {
        if (text_equal(rule->verb, verb)) {
            return run_move(command, rule);
        }
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_equal(COMMANDS[i].verb, verb)) {
            return run_command(command, &COMMANDS[i]);
        }
    }
    return REFUSED_UNKNOWN_COMMAND;
}

// A lesson starts in one language, and a name may be rude in one that is new to the table.
static void follow_languages(Room *room, bool was_lesson, int languages_before) {
    if (room_is_lesson(room) != was_lesson) {
        room->options.one_language = !was_lesson;
    }
    if (room_languages(room).count > languages_before) {
        room_apply_filter(room);
    }
}

Refusal room_apply(Room *room, int device, const json_t *message, json_t *reply,
                   const RoomContext *context) {
    Command command = {
        .room = room,
        .device = device,
        .by_host = device == room->host_device,
        .by_first_host = device == room->first_host,
        .by_acting_host = device == context->acting_host,
        .fields = fields_of(message),
        .reply = reply,
        .context = context,
    };
    bool was_lesson = room_is_lesson(room);
    int languages = room_languages(room).count;
    Refusal refusal = dispatch(&command);
    follow_languages(room, was_lesson, languages);
    if (!fields_ok(&command.fields)) {
        json_object_clear(reply);
        put_text(reply, "field", command.fields.bad_field);
        return REFUSED_BAD_FIELD;
    }
    return refusal;
}
