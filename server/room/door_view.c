#include "room/door_view.h"

static const char *name_or_null(const Device *device) {
    return device->name[0] ? device->name : NULL;
}

json_t *door_outside_view(const Room *room, int device) {
    json_t *view = json_object();
    put_text(view, "code", room->code.text);
    put_bool(view, "at_door", true);
    put_int(view, "device", device);
    put_text(view, "name", name_or_null(&room->devices[device]));
    put_bool(view, "host", false);
    put_array(view, "seats");
    put_array(view, "mine");
    return view;
}

static json_t *knocks_view(const Room *room, const RoomContext *context) {
    json_t *knocks = json_array();
    for (int i = 0; i < room->device_count; i++) {
        if (room->devices[i].standing == STANDING_AT_DOOR && context->connected[i]) {
            json_t *knock = append_object(knocks);
            put_int(knock, "device", i);
            put_text(knock, "name", name_or_null(&room->devices[i]));
        }
    }
    return knocks;
}

static json_t *claims_view(const Room *room, int viewer, const RoomContext *context) {
    json_t *claims = json_array();
    for (int i = 0; i < room->device_count; i++) {
        if (room->devices[i].claim != NONE && (viewer == i || viewer == context->acting_host)) {
            json_t *claim = append_object(claims);
            put_int(claim, "device", i);
            put_int(claim, "seat", room->devices[i].claim);
        }
    }
    return claims;
}

static json_t *watchers_view(const Room *room, const RoomContext *context) {
    json_t *watchers = json_array();
    for (int i = 0; i < room->device_count; i++) {
        const Device *device = &room->devices[i];
        if (device_is_inside(device) && i != room->host_device && i != room->first_host &&
            !room_is_seated(room, i)) {
            json_t *watcher = append_object(watchers);
            put_int(watcher, "device", i);
            put_bool(watcher, "admitted", device_may_call(device));
            put_bool(watcher, "connected", context->connected[i]);
            put_text(watcher, "name", name_or_null(device));
            put_index(watcher, "beside", device->twin);
        }
    }
    return watchers;
}

static json_t *outside_call_view(const Room *room) {
    json_t *devices = json_array();
    for (int i = 0; i < room->device_count && room->options.remote; i++) {
        if (device_is_inside(&room->devices[i]) && !device_may_call(&room->devices[i])) {
            json_array_append_new(devices, json_integer(i));
        }
    }
    return devices;
}

static json_t *banned_view(const Room *room) {
    json_t *banned = json_array();
    for (int i = 0; i < room->device_count; i++) {
        if (room->devices[i].standing == STANDING_REMOVED) {
            json_t *entry = append_object(banned);
            put_int(entry, "device", i);
            put_text(entry, "name", room->devices[i].name);
        }
    }
    return banned;
}

void door_show(const Room *room, int viewer, const RoomContext *context, json_t *view) {
    bool opens = viewer == context->acting_host;
    put_bool(view, "at_door", false);
    put_json(view, "knocks", opens ? knocks_view(room, context) : json_array());
    put_json(view, "claims", claims_view(room, viewer, context));
    if (viewer == room->host_device) {
        put_json(view, "watchers", watchers_view(room, context));
        put_json(view, "outside_call", outside_call_view(room));
        put_json(view, "banned", banned_view(room));
    }
}
