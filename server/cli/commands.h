// The subcommands. Each takes the arguments from its own name on, and returns the exit status.
#pragma once

enum {
    EXIT_USAGE = 2
};

int cli_serve(int argc, char **argv);
int cli_backup(int argc, char **argv);
int cli_restore(int argc, char **argv);
int cli_import(int argc, char **argv);
int cli_rooms(int argc, char **argv);
int cli_words(int argc, char **argv);
int cli_pictures(int argc, char **argv);
int cli_drawings(int argc, char **argv);
int cli_clues(int argc, char **argv);
