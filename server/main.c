#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "games/activity/computer/lexicon.h"
#include "games/activity/computer/network.h"
#include "system/desktop.h"
#include "system/process.h"

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
} Subcommand;

static const Subcommand SUBCOMMANDS[] = {
    {"backup", cli_backup}, {"clues", cli_clues},       {"drawings", cli_drawings},
    {"import", cli_import}, {"pictures", cli_pictures}, {"restore", cli_restore},
    {"rooms", cli_rooms},   {"words", cli_words},
};

static void say_out_of_memory(void) {
    fputs("sandglass: out of memory, so it stops; all that it has answered is stored\n", stderr);
}

// jansson would go on without the value, and a room could be stored with a field missing.
static void *allocate_for_json(size_t size) {
    return reallocate(NULL, 1, size);
}

int main(int argc, char **argv) {
    process_prepare_streams();
    report_out_of_memory = say_out_of_memory;
    json_set_alloc_funcs(allocate_for_json, free);
    network_provide(asset_find(&MODEL_ASSETS, "drawings.bin")->plain);
    lexicon_provide(asset_find(&MODEL_ASSETS, "lexicon.txt")->plain);
    for (size_t i = 0; argc > 1 && i < COUNT_OF(SUBCOMMANDS); i++) {
        if (text_equal(argv[1], SUBCOMMANDS[i].name)) {
            return SUBCOMMANDS[i].run(argc - 1, argv + 1);
        }
    }
    // Not every system tells a double click from a start without arguments.
    if (SANDGLASS_IS_DOWNLOAD && argc == 1) {
        desktop_take_window();
        return cli_serve(2, (char *[]){argv[0], "--open", NULL});
    }
    return cli_serve(argc, argv);
}
