#!/bin/sh
# Adds President to this user's application menu, and makes it open .president files.
# `./install.sh remove` takes it away and keeps the matches.
set -eu
here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
folder=$HOME/.local/lib/president
program=$HOME/.local/bin/President
entry=$data/applications/president.desktop
icon=$data/icons/hicolor/256x256/apps/president.png
file_type=$data/mime/packages/president.xml

# Desktops read caches, not the files above. Fails if a tool that rebuilds one is missing or fails.
refresh() {
    touch -c "$data/icons/hicolor"
    status=0
    update-mime-database "$data/mime" >/dev/null 2>&1 || status=1
    update-desktop-database "$data/applications" >/dev/null 2>&1 || status=1
    return $status
}

# Not every desktop has ~/.local/bin on its path, so the entry names the program in full.
# It is quoted only if it has to be, since some versions of xdg-open cannot read quotes.
program_in_entry() {
    case $program in
    *[!A-Za-z0-9/._-]*) printf '"%s"' "$(printf %s "$program" | sed 's/[\\"`$]/\\&/g; s/\\/&&/g; s/%/%%/g')" ;;
    *) printf %s "$program" ;;
    esac
}

case ${1:-} in
"")
    # The old copy goes only once the new one is whole.
    mkdir -p "$(dirname "$folder")" "$(dirname "$program")"
    rm -rf "$folder.new"
    cp -RP "$here/game" "$folder.new"
    rm -rf "$folder"
    mv "$folder.new" "$folder"
    ln -sf "$folder/President" "$program"
    install -D -m 644 "$here/president.png" "$icon"
    install -D -m 644 "$here/president.xml" "$file_type"
    mkdir -p "$data/applications"
    {
        grep -v '^Exec=' "$here/president.desktop"
        printf 'Exec=%s %%f\n' "$(program_in_entry)"
    } >"$entry"
    echo "President is now in your application menu."
    refresh || echo "To open matches with a double click, install shared-mime-info and desktop-file-utils, then run this again."
    ;;
remove)
    rm -rf "$folder"
    rm -f "$program" "$entry" "$icon" "$file_type"
    refresh || true
    echo "President has been removed. Your matches and settings are kept."
    ;;
*)
    echo "Run $0 to install President, or $0 remove to take it away." >&2
    exit 2
    ;;
esac
