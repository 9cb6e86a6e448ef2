#!/bin/sh
# Runs the fuzz targets one after the other. The arguments are libFuzzer's. Inputs that reach new
# code are kept in build/fuzz/$CORPUS, and one that fails in build/fuzz.
set -eu
sources=$(cd "$(dirname "$0")/../tests/fuzz" && pwd)
cd "$sources/../../build/fuzz"

corpus=${CORPUS:-corpus}
mkdir -p "$corpus/socket" "$corpus/snapshot" "$corpus/term_list"
cp "$sources"/seeds/term_list/* "$corpus/term_list"
(cd "$corpus" && ../tests/fuzz/write_seeds "$sources/seeds/socket.tsv")

for target in ${TARGETS:-socket snapshot term_list}; do
    if ! "tests/fuzz/${target}_fuzz" -max_len=8192 -timeout=60 "$@" "$corpus/$target" 2>"$target.log"; then
        tail -n 60 "$target.log"
        exit 1
    fi
    echo "$target: $(tail -n 1 "$target.log")"
done
