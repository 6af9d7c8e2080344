# Collects the licences of everything that goes into an executable.
# shellcheck shell=bash

# For the target $1, with the C sources in $2, fills the folder $3. Further arguments choose
# the features.
gather_licences() {
    local target=$1 sources=$2 folder=$3
    mkdir -p "$folder"
    cp LICENSE "$folder/Tank-Battle.txt"
    cp fonts/LICENSE "$folder/WenQuanYi-Micro-Hei.txt"
    cp "$sources/libsdl2/LICENSE.txt" "$folder/SDL2.txt"
    sdl_parts "$sources/libsdl2" >"$folder/SDL2-parts.txt"
    cp "$sources/libsdl2-ttf/LICENSE.txt" "$folder/SDL2_ttf.txt"
    notices_in "$sources/libsdl2-gfx/SDL2_gfxPrimitives.c" >"$folder/SDL2_gfx.txt"
    freetype_parts "$sources/freetype" >"$folder/FreeType.txt"
    cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$folder/Rust.html"
    crate_licences "$target" "${@:4}" >"$folder/Rust-crates.txt"
}

# Prints each of the files, under its name.
whole_files() {
    local file
    for file in "$@"; do
        printf '\n-------- %s\n\n' "$file"
        cat "$file"
    done
}

# Prints the comments of each C file that name a copyright, under the file's name.
notices_in() {
    local file
    for file in "$@"; do
        printf '\n-------- %s\n\n' "$(basename "$file")"
        perl -0777 -ne 'print "$_\n" for grep /copyright/i, m{/\*.*?\*/}gs' "$file"
    done
}

# Prints the licences of what SDL, in the folder $1, has taken from others.
sdl_parts() (
    cd "$1" || return
    whole_files src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE
    notices_in src/events/imKStoUCS.c src/libm/k_rem_pio2.c src/stdlib/SDL_qsort.c \
        src/video/x11/edid-parse.c src/render/software/SDL_rotate.c src/joystick/controller_type.h \
        include/SDL_opengl.h src/video/khronos/KHR/khrplatform.h
    # Code is generated from each of these.
    sed -n '/<copyright>/,/<\/copyright>/p' wayland-protocols/*.xml
)

# Prints the licence of FreeType, in the folder $1, and those of the parts that it names as others'.
freetype_parts() (
    cd "$1" || return
    whole_files LICENSE.TXT docs/FTL.TXT
    notices_in src/bdf/bdflib.c src/pcf/pcfread.c src/pcf/pcfutil.c src/base/fthash.c
)

# Prints each crate that the game links for the target $1 and the features after it: its licence, where its source is, which
# MPL-2.0 asks for, and the licence files that it comes with, in any of its folders.
crate_licences() {
    local linked manifest heading source
    linked=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none "${@:2}" |
        cut -d ' ' -f 1,2)
    cargo metadata --locked --format-version 1 --filter-platform "$1" |
        jq --raw-output --arg linked "$linked" '
            .packages[] | select(.source and ("\(.name) v\(.version)" | IN($linked | split("\n")[])))
            | [.manifest_path, "\(.name) \(.version), \(.license). \(.authors | join(", "))",
               .repository // .homepage] | @tsv' |
        while IFS=$'\t' read -r manifest heading source; do
            printf '\n======== %s\nSource: %s\n' "$heading" "$source"
            licence_files_in "$(dirname "$manifest")"
        done
}

# Prints the licence files in the folder $1. The copy of SDL in sdl2-sys is not the one that is built.
licence_files_in() (
    local files
    cd "$1" || return
    mapfile -t files < <(find . -path ./SDL -prune -o -type f -not -name '*.rs' \
        -iregex '.*/\(licen[cs]e\|copying\|copyright\|notice\)[^/]*' -printf '%P\n' | sort)
    whole_files "${files[@]}"
    # qrcodegen has its licence only at the head of its source.
    [ ${#files[@]} -gt 0 ] || notices_in src/lib.rs
)
