#!/usr/bin/env bash
# Installs a build, moves it, and uses it as a game would. Usage: install.sh BUILD_DIR LISTINGS_DIR
source "$(dirname "$0")/../support/checks.sh"
prefix="$scratch/moved prefix"

run 0 cmake --install "$1" --prefix "$scratch/prefix"
mv "$scratch/prefix" "$prefix"
run 0 "$prefix/bin/foe" sim boss --seconds 5 --json
check "the installed program fights" json '.entered.boss.attack > 0'

warnings=(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -fsyntax-only -I"$prefix/include")
run 0 cc -std=c17 "${warnings[@]}" -x c "$prefix"/include/foe/*.h
run 0 c++ -std=c++17 "${warnings[@]}" -x c++ "$prefix"/include/foe/*.h
echo "ok: each installed header compiles alone, as C and as C++"

# What the installed shaker prints is pasted into the outside project, as a user would.
printf '%s\n' 'name: statue' 'brain: base' >"$scratch/a \"statue\".yaml"
printf '%s\n' 'name: idol' 'extends: statue' >"$scratch/idol.yaml"
run 1 "$prefix/bin/foe" shake idol --enemies "$scratch" --events 50000
{
    printf '#include <foe/%s.h>\n' brains controllers criterion rig_yaml
    sed -n '/^Test(/,/^}/p' "$scratch/out"
} >"$scratch/pasted_test.c"

run 0 cmake -S "$(dirname "$0")/listings" -B "$scratch/outside" -DCMAKE_PREFIX_PATH="$prefix" \
    -DLISTINGS="$2" -DPASTED="$scratch/pasted_test.c"
run 0 cmake --build "$scratch/outside"
run 0 "$scratch/outside/decide_only"
check "a game links foe::foe" grep -qx dead "$scratch/out"
run 0 "$scratch/outside/whole_2d"
check "a game links foe::yaml" grep -q 'swing hit for 10' "$scratch/out"
run 0 "$scratch/outside/thug_test"
check "a test links foe::rig" said 'Passing: 1'

# A rig's assertion has to be able to fail, at the test's own line, and with the story.
run 1 "$scratch/outside/wrong_test"
check "a failed assertion names its line" said 'wrong_test.c:15: Assertion Failed'
check "a failed assertion tells the story" said 'asks for chase: refused: committed'

run 1 "$scratch/outside/pasted_test"
check "a pasted test fails for the shaker's reason" said 'the enemy is stuck in a finished state'
check "a pasted test loads the files that it needs" said 'staggered -> base'
