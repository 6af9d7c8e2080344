# Builds the game for browsers: the same crate and the same SDL, compiled by emscripten.
# It is sourced by scripts/dist, whose $work and $out it uses.
# shellcheck shell=bash disable=SC2154

wasm=wasm32-unknown-emscripten
page=src/platform/web/page

install_web_tools() {
    install_from_debian python3-fonttools zip
    install_from_conda_forge "$work/emscripten" emscripten=4.0.9
    # The binaryen that conda-forge pairs with this emscripten rejects the flags that it is given.
    install_from_conda_forge "$work/binaryen" binaryen=121
    # It brings Node.js too.
    export PATH=$work/emscripten/bin:$PATH EM_BINARYEN_ROOT=$work/binaryen
}

# Compiles C files into the library $1. Further arguments go to emcc.
compile_for_web() (
    mkdir -p "$work/$wasm/build/$1" "$work/$wasm/lib"
    cd "$work/$wasm/build/$1" || return
    emcc -O2 -w -DNDEBUG -fwrapv-pointer "-ffile-prefix-map=$work/sources=." -I"$work/$wasm/include" \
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
    # Only what one TrueType font needs.
    printf 'FT_USE_MODULE(%s)\n' 'FT_Module_Class, autofit_module_class' 'FT_Driver_ClassRec, tt_driver_class' \
        'FT_Module_Class, sfnt_module_class' 'FT_Renderer_Class, ft_smooth_renderer_class' \
        >"$include/freetype/config/ftmodule.h"
    grep -v '^#define FT_CONFIG_OPTION_\(USE_ZLIB\|USE_LZW\|MAC_FONTS\|POSTSCRIPT_NAMES\)' \
        "$freetype/include/freetype/config/ftoption.h" >"$include/freetype/config/ftoption.h"
    compile_for_web freetype -Os -DFT2_BUILD_LIBRARY \
        "$freetype"/src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,system}.c \
        "$freetype"/src/{autofit/autofit,truetype/truetype,sfnt/sfnt,smooth/smooth}.c
    compile_for_web SDL2_ttf "$work/sources/libsdl2-ttf/SDL_ttf.c"
    compile_for_web SDL2_gfx "$work"/sources/libsdl2-gfx/SDL2_{gfxPrimitives,rotozoom,framerate,imageFilter}.c
}
