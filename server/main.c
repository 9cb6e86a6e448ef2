#include <stddef.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "games/activity/computer/network.h"

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
} Subcommand;

static const Subcommand SUBCOMMANDS[] = {
    {"backup", cli_backup}, {"clues", cli_clues},       {"drawings", cli_drawings},
    {"import", cli_import}, {"pictures", cli_pictures}, {"restore", cli_restore},
    {"rooms", cli_rooms},   {"words", cli_words},
};

int main(int argc, char **argv) {
    network_provide(asset_find(&MODEL_ASSETS, "drawings.bin")->plain);
    for (size_t i = 0; argc > 1 && i < COUNT_OF(SUBCOMMANDS); i++) {
        if (text_equal(argv[1], SUBCOMMANDS[i].name)) {
            return SUBCOMMANDS[i].run(argc - 1, argv + 1);
        }
    }
    return cli_serve(argc, argv);
}
