# Functions that fetch source packages from the system's own archive. apt's settings stay untouched.

own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

# The release and its security fixes, without side suites such as -backports.
system_archives() {
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' | sed -n 's/^\(Debian\|Ubuntu\) //p' | awk '$3 !~ /-/ || $3 ~ /-security$/' | sort -u
}

open_archive() {
    work=$1
    rm -rf "$work"
    mkdir -p "$work/lists/partial" "$work/unpacked"
    cd "$work"
    system_archives >sources.list
    if [ ! -s sources.list ]; then
        echo "apt knows no archive of Debian or Ubuntu yet. Run: sudo apt-get update" >&2
        exit 1
    fi
    own_apt update
    release=$(awk '$3 !~ /-/ { print $3; exit }' sources.list)
}

unpack_source() {
    if ! own_apt source --download-only "$1" >/dev/null 2>&1; then
        echo "This mirror lacks the newest source of $1, so the one in $release is used." >&2
        rm -f "$1"_*
        own_apt source --download-only "$1/$release" >/dev/null
    fi
    # apt has checked the files against the archive's signature.
    dpkg-source --no-check --extract "$1"_*.dsc "unpacked/$1" >/dev/null
}

unpack_upstream() {
    own_apt source --download-only --tar-only "$1" >/dev/null
    mkdir "unpacked/$1"
    tar -xf "$1"_*.orig.tar.* -C "unpacked/$1" --strip-components=1
}

close_archive() {
    rm -rf "$1" unpacked/*.tar.*
    mv unpacked "$1"
    rm -rf "$work"
}
