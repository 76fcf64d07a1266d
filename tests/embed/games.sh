#!/usr/bin/env bash
# Builds the three outside games against an installed foe, and plays them. Usage: games.sh BUILD_DIR
source "$(dirname "$0")/../support/checks.sh"
export CFLAGS='-Wall -Wextra -Wpedantic -Werror' CXXFLAGS='-Wall -Wextra -Wpedantic -Werror'

run 0 cmake --install "$1" --prefix "$scratch/prefix"
for game in decide_only own_physics whole_2d; do
    run 0 cmake -S "$(dirname "$0")/$game" -B "$scratch/$game" -DCMAKE_PREFIX_PATH="$scratch/prefix"
    run 0 cmake --build "$scratch/$game" --parallel 2
done

for game in decide_only own_physics; do
    run 0 "$scratch/$game/$game"
    check "$game checks its own enemies" grep '^ok: ' "$scratch/out"
done

export SDL_VIDEODRIVER=dummy
run 0 "$scratch/whole_2d/whole_2d" 1500 0
check "whole_2d is a fight, in which both sides are hurt" json '.restores == 0 and .dead > 0 and .health < 100'
hash=$(jq .hash "$scratch/out")
run 0 "$scratch/whole_2d/whole_2d" 1500 8
check "rolled back 8 ticks on every frame, it ends the same" json ".restores == 1499 and .hash == $hash"
