// write_seeds COMMANDS_FILE: writes first inputs into socket/ and snapshot/, from today's code.
#include <stdio.h>

#include "fuzz/scene.h"
#include "fuzz/stages.h"

static FILE *create(const char *folder, size_t stage, int variant) {
    char path[64];
    snprintf(path, sizeof path, "%s/stage-%zu-%d", folder, stage, variant);
    FILE *file = fopen(path, "w");
    require(file != NULL);
    return file;
}

static void write_stage(const json_t *stage, size_t index) {
    FILE *file = create("snapshot", index, 0);
    fputs(json_string_value(json_object_get(stage, "snapshot")), file);
    fclose(file);

    file = create("socket", index, 0);
    fputc((int)index, file);
    const json_t *lines = json_object_get(stage, "lines");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        fprintf(file, "\n%s", json_string_value(json_array_get(lines, i)));
    }
    fclose(file);
}

// Each line of the file is a few steps with tabs between them, and is tried in every stage.
static void write_scripts(const char *path, size_t stage) {
    FILE *scripts = fopen(path, "r");
    require(scripts != NULL);
    char line[1024];
    for (int variant = 1; fgets(line, sizeof line, scripts); variant++) {
        FILE *file = create("socket", stage, variant);
        fprintf(file, "%c\n", (int)stage);
        for (const char *letter = line; *letter; letter++) {
            fputc(*letter == '\t' ? '\n' : *letter, file);
        }
        fclose(file);
    }
    fclose(scripts);
}

int main(int argc, char **argv) {
    require(argc == 2);
    json_t *stages = stages_record();
    for (size_t i = 0; i < json_array_size(stages); i++) {
        write_stage(json_array_get(stages, i), i);
        write_scripts(argv[1], i);
    }
    json_decref(stages);
    return 0;
}
