#!/usr/bin/env bash
# Takes foe into a game in every way, and uses its packages. Usage: packaging.sh BUILD_DIR
source "$(dirname "$0")/../support/checks.sh"
root=$(cd "$(dirname "$0")/../.." && pwd)
game=$root/tests/embed/taken_in
listings=$1/tests/listings
version=$("$1/foe" --version | cut -d' ' -f2)
export CMAKE_GENERATOR=Ninja

works() { [[ $("$@") == "$version $version works" ]]; }
lacks() { ! grep -E -- "$1" "$2"; }

# build FOLDER SOURCE CMAKE_OPTION...
build() {
    run 0 cmake -B "$scratch/$1" -S "$2" "${@:3}"
    run 0 cmake --build "$scratch/$1"
}

# With these, CMake finds no library, no header, no pkg-config and no C++ compiler.
bare=(-DCMAKE_FIND_ROOT_PATH="$scratch/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY
    -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DPKG_CONFIG_EXECUTABLE=/bin/false
    -DCMAKE_CXX_COMPILER=/bin/false -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)

mkdir "$scratch/foe"
git -C "$root" ls-files --cached --others --exclude-standard -z |
    (cd "$root" && xargs -0 cp --parents -t "$scratch/foe")
git -C "$scratch/foe" init -q -b main
git -C "$scratch/foe" add -A
git -C "$scratch/foe" -c user.name=foe -c user.email=foe@localhost commit -qm foe

for shared in OFF ON; do
    for way in "FOE_FOLDER=$scratch/foe" "FOE_URL=file://$scratch/foe"; do
        folder=${way%%=*}-$shared
        build "$folder" "$game" "${bare[@]}" "-D$way" -DBUILD_SHARED_LIBS=$shared -DFOE_STRICT=ON
        check "$folder needs nothing but a C compiler" works "$scratch/$folder/game"
        jq -r '.[] | select(.file | endswith("taken_in/main.c")).command' \
            "$scratch/$folder/compile_commands.json" >"$scratch/command"
        check "and the game gets none of foe's flags" lacks ' -(W|f|std)' "$scratch/command"
    done

    prefix=$scratch/prefix-$shared
    build "library-$shared" "$scratch/foe" -DFOE_BUILD_GAME=$shared -DFOE_BUILD_TESTS=OFF \
        -DBUILD_SHARED_LIBS=$shared -DCMAKE_BUILD_TYPE=Debug
    run 0 cmake --install "$scratch/library-$shared" --prefix "$scratch/unmoved"
    mv "$scratch/unmoved" "$prefix"
    build "found-$shared" "$game" "${bare[@]}" -DCMAKE_PREFIX_PATH="$prefix"
    check "find_package works, with shared $shared" works "$scratch/found-$shared/game"

    # with_pkg_config PACKAGES SOURCE...
    with_pkg_config() {
        # shellcheck disable=SC2046,SC2086 # one flag or package to a word
        run 0 cc "${@:2}" -o "$scratch/game" -Wl,-rpath,"$prefix/lib" \
            $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs $1)
    }
    with_pkg_config foe "$game/main.c"
    check "pkg-config works, with shared $shared" works "$scratch/game"
    with_pkg_config foe-yaml "$listings/whole_2d.c"
    run 0 "$scratch/game"
    check "so does foe-yaml" grep -q 'swing hit' "$scratch/out"
    with_pkg_config 'foe-rig criterion' "$listings/thug.c" "$listings/thug_test.c"
    run 0 "$scratch/game"
    check "and foe-rig" said 'Passing: 1'

    build "windows-$shared" "$game" "-DFOE_FOLDER=$scratch/foe" "${bare[@]}" -DFOE_STRICT=ON \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DBUILD_SHARED_LIBS=$shared
    run 0 cmake --build "$scratch/windows-$shared" --target foe_rig
    check "MinGW builds a game, with shared $shared" test -f "$scratch/windows-$shared/game.exe"
done

run 0 nm --dynamic --defined-only --format=just-symbols "$prefix"/lib/libfoe_*.so
check "the shared libraries export foe's names" grep -qx foe_world_step "$scratch/out"
grep -ohw 'foe_[a-z0-9_]*' -r "$prefix/include" >"$scratch/declared"
public=$(nm --extern-only --defined-only --format=just-symbols "$scratch"/prefix-OFF/lib/libfoe_*.a |
    grep -xFf "$scratch/declared" | sort -u)
check "exactly those that the headers declare" test "$(grep '^[A-Za-z_]' "$scratch/out" | sort -u)" = "$public"

dead_links=$(cd "$prefix/share/doc/foe/docs" && grep -ohE '\]\(\.\./[^)#]*' ./*.md | cut -c3- |
    while read -r link; do [[ -e $link ]] || echo "$link"; done)
check "the installed manual's links lead somewhere" test -z "$dead_links"

(cd "$1" && run 0 cpack -B "$scratch/packages")
mkdir "$scratch/tarball"
run 0 tar -xzf "$scratch"/packages/foe-*.tar.gz -C "$scratch/tarball" --strip-components=1
run 0 dpkg-deb --extract "$scratch"/packages/foe_*.deb "$scratch/deb"
run 0 dpkg-deb --field "$scratch"/packages/foe_*.deb Depends
check "the .deb depends on SDL and the font" grep -q 'fonts-dejavu-core.*libsdl2' "$scratch/out"
check "no package names the checkout" lacks . <(grep -rlF "$root" "$scratch/tarball" "$scratch/deb")

for prefix in "$scratch/tarball" "$scratch/deb/usr" "$scratch/prefix-ON"; do
    mkdir "$prefix/home"
    cd "$prefix/home"
    run 0 "$prefix/bin/foe" new bull
    PATH=$prefix/bin:$PATH run 0 cmake -S bull -B bull/build
    run 0 cmake --build bull/build
    run 0 ctest --test-dir bull/build --no-tests=error
    run 0 "$prefix/bin/foe" sim sandbox --plugin bull/build/bull.so --spawn bull=3 --seconds 20 --json --screenshot fight.png
    check "from ${prefix#"$scratch"/}, a new enemy builds and fights" json '.entered.bull.attack > 0'
done
