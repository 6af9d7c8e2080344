# Builds the game for browsers: the same crate and the same SDL, compiled by emscripten.
# It is sourced by scripts/dist, whose $work and $out it uses.
# shellcheck shell=bash disable=SC2154

wasm=wasm32-unknown-emscripten
page=src/platform/web/page
web_tools=scripts/packaging/web/node_modules/.bin

install_web_tools() {
    install_from_debian fonttools zip advancecomp
    install_from_conda_forge "$work/emscripten" emscripten=4.0.9
    # The binaryen that conda-forge pairs with this emscripten rejects the flags that it is given.
    install_from_conda_forge "$work/binaryen" binaryen=121
    # It brings Node.js too.
    export PATH=$work/emscripten/bin:$PATH EM_BINARYEN_ROOT=$work/binaryen
    [ -e "$web_tools" ] || npm ci --prefix scripts/packaging/web --ignore-scripts --no-audit --no-fund
}

# Compiles C files into the library $1. Further arguments go to emcc.
compile_for_web() (
    mkdir -p "$work/$wasm/build/$1" "$work/$wasm/lib"
    cd "$work/$wasm/build/$1" || return
    emcc -O2 -msimd128 -w -DNDEBUG -fwrapv-pointer "-ffile-prefix-map=$work/sources=." -I"$work/$wasm/include" \
        -I"$work/sources/freetype/include" -c "${@:2}"
    emar rcs "../../lib/lib$1.a" ./*.o
)

# Not by CMake: each of SDL's checks needs a link by emcc, which takes longer than all the compiling.
build_libraries_for_web() {
    local sdl=$work/sources/libsdl2 freetype=$work/sources/freetype include=$work/$wasm/include
    [ ! -e "$work/$wasm/lib/libSDL2_gfx.a" ] || return 0
    echo "Building SDL for browsers" >&2
    mkdir -p "$include/freetype/config"
    # The page is the window. SDL draws in memory, and has the sound and the gamepads.
    cp "$sdl"/include/*.h "$include/"
    sed -i '/^#define SDL_\(VIDEO_\|AUDIO_DRIVER_D\|POWER_\|LOADSO_\)/d' "$include/SDL_config_emscripten.h"
    compile_for_web SDL2 -DSDL_LOADSO_DUMMY \
        "$sdl"/src/{.,atomic,audio,cpuinfo,events,file,haptic,joystick,libm,render,render/software}/*.c \
        "$sdl"/src/{sensor,stdlib,thread,thread/generic,timer,timer/unix,video,video/yuv2rgb}/*.c \
        "$sdl"/src/{{audio,joystick}/emscripten,{haptic,loadso,sensor}/dummy}/*.c
    grep -v '^#define FT_CONFIG_OPTION_\(USE_ZLIB\|USE_LZW\|MAC_FONTS\|POSTSCRIPT_NAMES\)' \
        "$freetype/include/freetype/config/ftoption.h" >"$include/freetype/config/ftoption.h"
    compile_for_web freetype -Os -DFT2_BUILD_LIBRARY \
        "$freetype"/src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,system}.c \
        "$freetype"/src/{autofit/autofit,truetype/truetype,sfnt/sfnt,smooth/smooth}.c
    compile_for_web SDL2_ttf "$work/sources/libsdl2-ttf/SDL_ttf.c"
    compile_for_web SDL2_gfx "$work"/sources/libsdl2-gfx/SDL2_{gfxPrimitives,rotozoom,framerate,imageFilter}.c
}

# Compiles the crate with cargo's profile $1, and links it: game.js and game.wasm in $work/$wasm.
build_game_for_web() (
    local flags=("${rust_flags[@]}" -Ctarget-feature=+simd128) built=$work/$wasm
    # conda-forge has no standard library for this target, so it is built too.
    use_rust_source "$work"
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        cargo rustc --locked --lib --crate-type staticlib --no-default-features --features browser \
        --profile web --target "$wasm" --target-dir "$work/cargo" -Zbuild-std=std,panic_abort \
        -Zbuild-std-features=optimize_for_size
    emcc -Os "$work/cargo/$wasm/web/libtank_battle.a" "$built"/lib/lib{SDL2_ttf,SDL2_gfx,freetype,SDL2}.a \
        -o "$built/game.js" -Wno-version-check --no-entry --js-library "$page/library.js" \
        -sMODULARIZE -sEXPORT_NAME=makeModule -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB \
        -sEXPORTED_FUNCTIONS=_tell_game,_free -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,stringToNewUTF8
)

# Lints the page's script, checks its types, and joins it with emscripten's in page.js.
build_page_script() {
    "$web_tools/tsc" --project "$page"
    "$web_tools/eslint" --config scripts/packaging/web/eslint.config.mjs "$page"
    "$web_tools/esbuild" --bundle --minify --target=es2020 "$page/main.ts" |
        cat "$work/$wasm/game.js" - >"$work/$wasm/page.js"
}

# Cuts the font down to Latin letters and the characters of the game's own texts.
cut_font() {
    find src datas/levels datas/stages datas/puzzles -type f -exec cat {} + >"$work/$wasm/texts"
    pyftsubset fonts/wqy-microhei.ttc --font-number=0 --text-file="$work/$wasm/texts" --unicodes=20-17f \
        --notdef-outline --legacy-kern --drop-tables+=FFTM --output-file="$work/$wasm/cut.ttf"
}

data_url() { printf 'data:%s;base64,%s' "$1" "$(base64 --wrap=0 <"$2")"; }

# Prints index.html. Each pair of arguments is a blank in it, and what goes there.
fill_page() {
    local html
    html=$(<"$page/index.html")
    set -- icon "$(data_url image/svg+xml scripts/packaging/windows/icon.svg)" \
        script "$(<"$work/$wasm/page.js")" "$@"
    while [ $# -gt 0 ]; do
        html=${html/"{{$1}}"/"$2"}
        shift 2
    done
    printf '%s\n' "$html"
}

# Gzips the file $1 into the folder $2, and prints its name there. That changes with its contents, so
# a browser never pairs a new page with a part from its cache. A server might unpack a ".gz".
add_part() {
    local name
    name=$(basename "${1%.*}")-$(sha256sum <"$1" | cut -c 1-12).bin
    gzip --no-name <"$1" >"$2/part.gz"
    advdef --recompress --shrink-extra --quiet "$2/part.gz"
    mv "$2/part.gz" "$2/$name"
    echo "$name"
}

# Makes the static folder $1, the single file $2, and the folder $3 that a room serves.
assemble_pages() {
    local site=$1 room=$3 code cut whole
    rm -rf "$site" "$room"
    mkdir -p "$site" "$room"
    code=$(add_part "$work/$wasm/game.wasm" "$site")
    cut=$(add_part "$work/$wasm/cut.ttf" "$site")
    whole=$(add_part fonts/wqy-microhei.ttc "$site")
    size() { stat --format=%s "$site/$1"; }
    fill_page wasm-bytes "$(size "$code")" font-bytes "$(size "$cut")" \
        wasm "$code" font "$cut" whole-font "$whole" is-a-room no >"$site/index.html"
    fill_page wasm-bytes "$(size "$code")" font-bytes "$(size "$whole")" whole-font "" is-a-room no \
        font "$(data_url "" "$site/$whole")" wasm "$(data_url "" "$site/$code")" >"$2"
    # A room knows its files by fixed names, so there the name that changes is the query.
    cp "$site/$code" "$room/game.bin"
    cp "$site/$cut" "$room/font.bin"
    fill_page wasm-bytes "$(size "$code")" font-bytes "$(size "$cut")" is-a-room yes \
        wasm "game.bin?$code" font "font.bin?$cut" whole-font "whole-font.ttc?$whole" |
        gzip --best --no-name >"$room/index.html.gz"
}

# Prints the licences in the folder $1 as an unseen part of a page. Most crates have the same few
# texts, so each paragraph stands once, where it first comes.
licences_as_html() {
    echo '<pre hidden id="licences">'
    (cd "$1" && whole_files ./*.txt) | awk -v RS= '!seen[$0]++ { print $0 "\n" }' | sed 's/&/\&amp;/g; s/</\&lt;/g'
    echo '</pre>'
}
