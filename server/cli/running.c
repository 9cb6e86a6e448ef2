#include "cli/running.h"

#include <stdio.h>
#include <uv.h>

#include "store/folder.h"
#include "system/files.h"

static const char NOTE_FILE[] = "address";
static const char SCHEME[] = "http://";

enum {
    LOOK_EVERY_MS = 100,
    LOOKS = 50,
    LONGEST_URL = 512,
};

void running_note(const char *folder, const char *url) {
    FILE *note = fopen(folder_file(folder, NOTE_FILE).text, "w");
    if (note) {
        fprintf(note, "%s\n", url);
        fclose(note);
    }
}

void running_forget(const char *folder) {
    remove(folder_file(folder, NOTE_FILE).text);
}

// The system opens whatever it is given, so only a page's address counts.
static bool read_note(const char *folder, Buffer *url) {
    FILE *note = fopen(folder_file(folder, NOTE_FILE).text, "r");
    if (!note) {
        return false;
    }
    char line[LONGEST_URL];
    bool is_whole = fgets(line, sizeof line, note) && strchr(line, '\n') &&
                    strncmp(line, SCHEME, strlen(SCHEME)) == 0;
    fclose(note);
    if (is_whole) {
        buffer_append(url, line, strcspn(line, "\n"));
    }
    return is_whole;
}

// It waits first, so that a server that has just got the lock can remove the note of a crashed one.
bool running_find(const char *folder, Buffer *url) {
    for (int i = 0; i < LOOKS && file_folder_is_locked(folder); i++) {
        uv_sleep(LOOK_EVERY_MS);
        if (read_note(folder, url)) {
            return true;
        }
    }
    return false;
}
