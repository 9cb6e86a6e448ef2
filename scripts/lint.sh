#!/bin/sh
# Checks the named C files, or all of them, with clang-format and clang-tidy.
set -eu
cd "$(dirname "$0")/.."

files=${*:-$(find server tests bench download -name '*.[ch]' 2>/dev/null)}
make --silent build/test/build.ninja
cmake --build build/test --target build.ninja >/dev/null

echo "$files" | xargs clang-format --dry-run --Werror
# The files for Windows and the downloads need other headers. `make dist` compiles them with -Werror.
echo "$files" | tr ' ' '\n' | grep '\.c$' | grep -v '^server/system/windows/\|^download/' |
    xargs -r -n 4 -P "$(getconf _NPROCESSORS_ONLN)" \
        clang-tidy -p build/test --quiet --extra-arg=-fno-caret-diagnostics
