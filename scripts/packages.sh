# Installs the system packages that are missing, saying so first. Sourced by the other scripts.
# shellcheck shell=bash

# Each row is a need, then its packages for apt, dnf, pacman and Homebrew.
packages_for() {
    case "$1" in
        cc) echo "build-essential gcc gcc -" ;;
        c++) echo "g++ gcc-c++ gcc -" ;;
        python3) echo "python3 python3 python python" ;;
        pkg-config) echo "pkg-config pkgconf-pkg-config pkgconf pkg-config" ;;
        sdl2) echo "libsdl2-dev SDL2-devel sdl2 sdl2" ;;
        SDL2_gfx) echo "libsdl2-gfx-dev SDL2_gfx-devel sdl2_gfx sdl2_gfx" ;;
        SDL2_ttf) echo "libsdl2-ttf-dev SDL2_ttf-devel sdl2_ttf sdl2_ttf" ;;
        Xvfb) echo "xvfb xorg-x11-server-Xvfb xorg-server-xvfb -" ;;
        xdotool) echo "xdotool xdotool xdotool -" ;;
        setxkbmap) echo "x11-xkb-utils setxkbmap xorg-setxkbmap -" ;;
        ip) echo "iproute2 iproute iproute2 -" ;;
        nft) echo "nftables nftables nftables -" ;;
        bwrap) echo "bubblewrap bubblewrap bubblewrap -" ;;
        zbarimg) echo "zbar-tools zbar zbar zbar" ;;
        openbox | wmctrl) echo "$1 $1 $1 -" ;;
    esac
}

has() { command -v "$1" >/dev/null 2>&1; }

is_installed() {
    case "$1" in
        sdl2 | SDL2_*) has pkg-config && pkg-config --exists "$1" ;;
        *) has "$1" ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Makes sure of Rust, of SDL, and of each need that is given.
install_missing() {
    if ! has cargo; then
        echo "Rust is not installed. Get it from https://rustup.rs, and run this again." >&2
        exit 1
    fi
    local manager column=1 need package missing=()
    for manager in apt-get dnf pacman brew ""; do
        has "$manager" && break
        column=$((column + 1))
    done
    for need in pkg-config sdl2 SDL2_gfx SDL2_ttf "$@"; do
        is_installed "$need" && continue
        package=$(packages_for "$need" | cut -d ' ' -f "$column")
        [ "$package" = - ] || missing+=("${package:-$need}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ -z "$manager" ]; then
        echo "Found none of apt, dnf, pacman and Homebrew. Please install: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing with $manager: ${missing[*]}" >&2
    # Standard input and output belong to the command that follows.
    case "$manager" in
        apt-get)
            as_root apt-get update -qq
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
            ;;
        dnf) as_root dnf install -y "${missing[@]}" ;;
        pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
        brew) brew install "${missing[@]}" ;;
    esac </dev/null >&2
}

# Makes sure of these Debian packages. The archives are built and tried on Debian only.
install_from_debian() {
    if ! has apt-get; then
        echo "This script needs Debian 12. See docs/install.md." >&2
        exit 1
    fi
    dpkg -s "$@" >/dev/null 2>&1 && return
    echo "Installing with apt-get: $*" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Installs conda-forge's packages in the folder $1, unless they are there.
install_from_conda_forge() {
    local folder=$1
    shift
    [ ! -e "$folder/installed" ] || return 0
    if ! has micromamba; then
        echo "Please install micromamba (https://mamba.readthedocs.io), which fetches: $*" >&2
        exit 1
    fi
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
    touch "$folder/installed"
}

# Whether rustup has, or can get, the standard library for Windows. $1 is as for use_rust_source.
rustup_has_windows() {
    local target=x86_64-pc-windows-gnu
    grep -qx "$target" <<<"$(rustup target list --installed)" && return
    [ ! -e "$1/rust-src/installed" ] && timeout 90 rustup target add "$target"
}

# Where rustup's server cannot be reached, this lets `cargo -Zbuild-std` build the standard library
# from its source, which it keeps in the folder $1.
use_rust_source() {
    install_from_conda_forge "$1/rust-src" --no-deps "rust-src=$(rustc --version | cut -d ' ' -f 2)"
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$1/rust-src/lib/rustlib/src/rust/library
}
