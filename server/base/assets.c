#include "base/assets.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_path(const void *path, const void *asset) {
    return strcmp(path, ((const Asset *)asset)->path);
}

const Asset *asset_find(const AssetTable *table, const char *format, ...) {
    char path[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    return bsearch(path, table->files, table->count, sizeof(Asset), compare_path);
}
