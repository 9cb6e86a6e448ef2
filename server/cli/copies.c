// `backup`, `restore` and `import`, which copy all rooms to or from a SQLite file.
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "store/backup.h"
#include "store/import.h"

static int back_up(const Options *options, Buffer *error) {
    if (!options->operand) {
        return options_refuse("backup needs the name of a new file", error);
    }
    if (options->database) {
        return options_refuse("backup copies a SQLite file; for PostgreSQL, use pg_dump", error);
    }
    buffer_append_text(error, "can't back up: ");
    return backup_write(options->data, options->operand, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int restore(const Options *options, Buffer *error) {
    if (!options->operand) {
        return options_refuse("restore needs the name of a backup", error);
    }
    if (options->database) {
        return options_refuse(
            "restore fills a data folder; for PostgreSQL, use import or pg_restore", error);
    }
    buffer_append_text(error, "can't restore: ");
    int rooms = backup_restore(options->operand, options->data, error);
    if (rooms < 0) {
        return EXIT_FAILURE;
    }
    printf("Rooms restored to %s: %d.\n", options->data, rooms);
    return EXIT_SUCCESS;
}

static int import(const Options *options, Buffer *error) {
    if (!options->operand || !options->database) {
        return options_refuse("import needs a SQLite file and --database", error);
    }
    buffer_append_text(error, "can't import: ");
    ImportTally tally = {0};
    bool done = import_rooms(options->operand, options->database, &tally, error);
    if (done) {
        printf("Rooms copied: %d. Copied before: %d.\n", tally.copied, tally.copied_before);
    }
    if (done && tally.taken_codes.size > 0) {
        buffer_truncate(error, 0);
        buffer_format(error, "left out, since the database has other rooms by these codes:%s",
                      tally.taken_codes.data);
        done = false;
    }
    buffer_free(&tally.taken_codes);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int cli_backup(int argc, char **argv) {
    return options_run(back_up, argc, argv);
}

int cli_restore(int argc, char **argv) {
    return options_run(restore, argc, argv);
}

int cli_import(int argc, char **argv) {
    return options_run(import, argc, argv);
}
