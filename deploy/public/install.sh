#!/bin/sh
# Sets Sandglass, Caddy and coturn up on a fresh Debian server. See docs/hosting/playing-apart.md.
# Run again, it updates the programs and keeps the settings.
# With DESTDIR set, it only writes the files, below that folder.
set -eu
cd "$(dirname "$0")"

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

domain=${1:-}
addresses=${2:-}
root=${DESTDIR:-}

case $domain in
'' | -* | *[!A-Za-z0-9.-]*) fail "usage: install.sh DOMAIN [PUBLIC_IP/PRIVATE_IP], as in install.sh games.example.org" ;;
esac
if [ -n "$addresses" ]; then
    echo "$addresses" | grep -Eqx '([0-9]+\.){3}[0-9]+/([0-9]+\.){3}[0-9]+' ||
        fail "give the two addresses as in 203.0.113.7/10.0.0.5"
fi
if [ -z "$root" ]; then
    [ "$(id -u)" = 0 ] || fail "run this as root, with sudo"
    package=$(ls -t ../../build/sandglass_*.deb 2>/dev/null | head -n 1)
    [ -n "$package" ] || fail "build the package first, with make package"
fi

caddy_file=$root/etc/caddy/Caddyfile
coturn_file=$root/etc/turnserver.conf
sandglass_file=$root/etc/default/sandglass

# The value of a line such as NAME=value or NAME="value". The last one counts.
setting() {
    [ ! -f "$1" ] || tr -d "\"'\r" <"$1" | sed -n "s/^ *$2 *= *\([^ ]*\).*/\1/p" | tail -n 1
}

# What an earlier run left. Either file may have been deleted, to get it anew.
secret=$(setting "$sandglass_file" SANDGLASS_TURN_SECRET)
old_domain=
if [ -n "$secret" ]; then
    old_domain=$(setting "$sandglass_file" SANDGLASS_PUBLIC_URL | cut -d / -f 3 | cut -d : -f 1)
elif grep -qs Sandglass "$coturn_file"; then
    secret=$(setting "$coturn_file" static-auth-secret)
    old_domain=$(setting "$coturn_file" realm)
fi
secret=${secret:-$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n')}

# The edits go to sed on its input, since other users can read a command line.
fill() {
    sed -f - "$1" <<EDITS
s|@DOMAIN@|$domain|g
s|@SECRET@|$(printf %s "$secret" | sed 's/[\\|&]/\\&/g')|
EDITS
}

# A file that is there already is kept, with a number after its name.
put() {
    install -D --backup=numbered -m "$2" /dev/stdin "$1"
}

# Matches a domain, but not a longer one or a mail address.
whole_name() {
    echo "(^|[^[:alnum:].@-])$(echo "$1" | sed 's/[.]/[.]/g')(\$|[^[:alnum:].-])"
}

# A file that names the domain was set up before, and all else in it is now the operator's.
# This changes the domain in such a file, and fails for any other.
update() {
    [ -n "$old_domain" ] || return 1
    if [ "$old_domain" != "$domain" ] && grep -Eqs "$(whole_name "$old_domain")" "$1"; then
        cp --preserve --force --backup=numbered "$1" "$1"
        sed -E -i --follow-symlinks "s/$(whole_name "$old_domain")/\1$domain\2/g" "$1"
    fi
    grep -Eqs "$(whole_name "$domain")" "$1"
}

# The recipe's variables, after any others that the operator has set.
merged_variables() {
    names=$(cut -d = -f 1 sandglass.env | paste -s -d '|')
    [ ! -f "$sandglass_file" ] || grep -Ev "^ *($names) *=" "$sandglass_file" || true
    fill sandglass.env
}

# A line that is there already is the operator's choice, even with an empty value.
add_variable() {
    grep -q "^ *$1 *=" "$sandglass_file" || sed -i --follow-symlinks -f - "$sandglass_file" <<EDITS
\$a $1=$2
EDITS
}

# Such as k7mp-x2qa-9dre. It has no signs that look alike, since people will type it.
new_password() {
    head -c 2000 /dev/urandom | LC_ALL=C tr -dc a-hjkmnp-z2-9 | cut -c 1-12 | fold -w 4 | paste -s -d -
}

start_services() {
    # Until it can read its settings, a new coturn would relay for anyone.
    getent group turnserver >/dev/null || systemctl mask coturn
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --reinstall \
        -o Dpkg::Options::=--force-confold caddy coturn "$package"
    chgrp turnserver "$coturn_file"
    systemctl daemon-reload
    systemctl unmask coturn
    systemctl enable sandglass caddy coturn
    systemctl restart sandglass caddy coturn
}

update "$caddy_file" || fill Caddyfile | put "$caddy_file" 644
update "$coturn_file" || fill turnserver.conf | put "$coturn_file" 640
if ! update "$sandglass_file"; then
    variables=$(merged_variables)
    printf '%s\n' "$variables" | put "$sandglass_file" 600
fi
add_variable SANDGLASS_ROOM_PASSWORD "$(new_password)"
# In a direct call, the players' browsers would learn each other's IP addresses.
[ -z "$(setting "$sandglass_file" SANDGLASS_TURN)" ] || add_variable SANDGLASS_ICE_POLICY relay
if [ -n "$addresses" ]; then
    sed -i --follow-symlinks -e "1a external-ip=$addresses" -e '/^ *external-ip *=/d' "$coturn_file"
fi
install -D -m 644 coturn.conf "$root/etc/systemd/system/coturn.service.d/sandglass.conf"
[ -n "$root" ] || start_services

echo "Done. In a minute, open https://$domain/"
password=$(sed -n 's/^ *SANDGLASS_ROOM_PASSWORD *= *//p' "$sandglass_file" | tail -n 1)
if [ -n "$(setting "$sandglass_file" SANDGLASS_ROOM_PASSWORD)" ]; then
    printf 'The password for opening a room is %s\n' "$password"
    echo "Guests need none. You can look it up or change it in $sandglass_file."
else
    echo "Anyone can open a room there, since the password in $sandglass_file is empty."
fi
