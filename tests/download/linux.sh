#!/bin/sh
# The file for Linux, in a root that has nothing but /dev and the tests' /tmp.
root=$(dirname "$0")/../../build/download/empty-root
enter='mount --rbind /dev "$0/dev" && mount --rbind /tmp "$0/tmp" && exec chroot "$0" /sandglass "$@"'
exec unshare --mount sh -c "$enter" "$root" "$@"
