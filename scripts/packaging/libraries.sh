# Builds SDL2, FreeType, SDL2_ttf and SDL2_gfx as static libraries, from Debian's source packages.
# shellcheck shell=bash

# Unpacks the four in the folder $1. It asks apt with a list of its own, and leaves the system's alone.
fetch_sources() (
    local sources=$1 package
    [ ! -e "$sources/fetched" ] || return 0
    rm -rf "$sources"
    mkdir -p "$sources"/apt/{lists/partial,cache}
    cd "$sources" || return
    sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >apt/debian.sources ||
        return
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$sources/apt"
        -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt/cache"
        -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    for package in libsdl2 libsdl2-ttf libsdl2-gfx; do
        "${apt[@]}" source --tar-only "$package"
        mkdir "$package"
        tar --extract --file "$package"_*.orig.tar.?z --directory "$package" --strip-components=1
    done
    # The whole package, for Debian's security patches.
    "${apt[@]}" source freetype
    mv freetype-*/ freetype
    # Only what one TrueType font needs.
    printf 'FT_USE_MODULE(%s)\n' 'FT_Module_Class, autofit_module_class' 'FT_Driver_ClassRec, tt_driver_class' \
        'FT_Module_Class, sfnt_module_class' 'FT_Renderer_Class, ft_smooth_renderer_class' \
        >freetype/include/freetype/config/ftmodule.h
    touch fetched
)

# Builds the CMake project in the folder $1 and installs it in $2. Further arguments go to CMake.
# It optimises as Debian does, since the -O3 of CMake makes the archives larger.
build_with_cmake() {
    local source=$1 prefix=$2 build
    shift 2
    build=$prefix/build/$(basename "$source")
    echo "Building $(basename "$source") for $(basename "$prefix")" >&2
    cmake -S "$source" -B "$build" --log-level=WARNING -Wno-dev -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_C_FLAGS="'-ffile-prefix-map=$source=.'" \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" \
        "$@" >/dev/null
    cmake --build "$build" --parallel "$(nproc)" --target install >/dev/null
}

# Builds all four from the sources in $1 into $2, by the tools whose names start with $3.
# Further arguments go to CMake.
build_libraries() (
    local sources=$1 prefix=$2 tools=$3
    shift 3
    [ ! -e "$prefix/lib/libSDL2_gfx.a" ] || return 0
    # sndio is the one system that SDL would link, and not load when it is there.
    build_with_cmake "$sources/libsdl2" "$prefix" "$@" \
        -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_STATIC_PIC=ON -DSDL_TEST=OFF -DSDL_SNDIO=OFF
    build_with_cmake "$sources/freetype" "$prefix" "$@" \
        -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    cd "$prefix/build" || return
    "${tools}gcc" -O2 -fPIC -c "-ffile-prefix-map=$sources=." \
        -I"$prefix/include/SDL2" -I"$prefix/include/freetype2" "$sources/libsdl2-ttf/SDL_ttf.c" \
        "$sources"/libsdl2-gfx/SDL2_{gfxPrimitives,rotozoom,framerate,imageFilter}.c
    "${tools}ar" rcs ../lib/libSDL2_ttf.a SDL_ttf.o
    "${tools}ar" rcs ../lib/libSDL2_gfx.a SDL2_*.o
)

build_libraries_for_linux() {
    build_libraries "$1" "$2" ""
}

# Where Direct3D 12 works, the 11 that the game asks for does too.
build_libraries_for_windows() {
    local tools=x86_64-w64-mingw32-
    build_libraries "$1" "$2" "$tools" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DCMAKE_C_COMPILER=${tools}gcc -DCMAKE_CXX_COMPILER=${tools}g++ \
        -DCMAKE_RC_COMPILER=${tools}windres -DCMAKE_FIND_ROOT_PATH=/usr/x86_64-w64-mingw32 \
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY -DSDL_OPENGLES=OFF -DSDL_VULKAN=OFF \
        -DHAVE_D3D12_H=OFF
}
