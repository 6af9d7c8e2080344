# Collects the licences of everything that goes into an executable.
# shellcheck shell=bash

# For the target $1, with the C sources in $2, fills the folder $3.
gather_licences() {
    local target=$1 sources=$2 folder=$3
    mkdir -p "$folder"
    cp LICENSE "$folder/Tank-Battle.txt"
    cp fonts/LICENSE "$folder/WenQuanYi-Micro-Hei.txt"
    cp "$sources/libsdl2/LICENSE.txt" "$folder/SDL2.txt"
    cat "$sources"/libsdl2/src/{hidapi/LICENSE-bsd.txt,video/yuv2rgb/LICENSE} >"$folder/SDL2-parts.txt"
    cp "$sources/libsdl2-ttf/LICENSE.txt" "$folder/SDL2_ttf.txt"
    # Its licence stands in the comment that opens each source file.
    sed '/\*\//q' "$sources/libsdl2-gfx/SDL2_gfxPrimitives.c" >"$folder/SDL2_gfx.txt"
    cat "$sources"/freetype/{LICENSE.TXT,docs/FTL.TXT} >"$folder/FreeType.txt"
    cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$folder/Rust.html"
    crate_licences "$target" >"$folder/Rust-crates.txt"
}

# Prints each crate that the game links for the target $1, and the licence files that it comes with.
crate_licences() {
    local linked manifest heading
    linked=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none |
        cut -d ' ' -f 1,2)
    cargo metadata --locked --format-version 1 --filter-platform "$1" |
        jq --raw-output --arg linked "$linked" '
            .packages[] | select(.source and ("\(.name) v\(.version)" | IN($linked | split("\n")[])))
            | [.manifest_path, "\(.name) \(.version), \(.license). \(.authors | join(", "))"] | @tsv' |
        while IFS=$'\t' read -r manifest heading; do
            printf '\n======== %s\n\n' "$heading"
            find "$(dirname "$manifest")" -maxdepth 1 -type f \
                \( -iname 'licen[cs]e*' -o -iname 'copy*' -o -iname 'notice*' \) -exec cat {} +
        done
}
