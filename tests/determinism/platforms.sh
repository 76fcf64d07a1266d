#!/usr/bin/env bash
# Rule 19: the brawl gives the pinned hashes with each compiler, level and processor. And rule 20: two
# threads are clean under the thread sanitizer. .ci/run names the packages that this needs.
source "$(dirname "$0")/../support/checks.sh"
cd "$(dirname "$0")/../.."

sources=(core/*.c brains/{grunt,ranged,boss}.c controllers/*.c controllers/*/*.c tests/determinism/brawl.c)
flags=(-std=c17 -ffp-contract=off -Icore/include -Ibrains/include -Icontrollers/include)

# compile NAME MAIN COMPILER...
compile() {
    "${@:3}" "${flags[@]}" "${sources[@]}" "tests/determinism/$2.c" -lm -o "$scratch/$1"
}

# agrees RUNNER COMPILER...: builds at both levels at once, and runs each.
agrees() {
    local runner level
    read -ra runner <<<"$1"
    compile O0 hashes "${@:2}" -O0 &
    compile O2 hashes "${@:2}" -O2
    wait $!
    for level in O0 O2; do
        run 0 "${runner[@]}" "$scratch/$level"
        check "${*:2} -$level gives the pinned hashes" diff tests/determinism/pinned.txt "$scratch/out"
    done
}

agrees env gcc
agrees env clang
agrees qemu-aarch64 aarch64-linux-gnu-gcc -static
agrees qemu-aarch64 clang --target=aarch64-linux-gnu -static
agrees "node --no-warnings --experimental-wasi-unstable-preview1 tests/determinism/wasi.mjs" \
    clang --target=wasm32-wasi -Wl,-z,stack-size=1048576

# The sanitizer cannot cope with some kernels' random addresses, so those are turned off.
compile threads threads gcc -O1 -g -fsanitize=thread -pthread
run 0 setarch --addr-no-randomize "$scratch/threads"
check "two worlds on two threads are clean" test ! -s "$scratch/err"
