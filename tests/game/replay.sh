#!/usr/bin/env bash
# Recordings, foe replay, and the tests that it writes, against the installed foe.
# Usage: replay.sh BUILD_DIR
source "$(dirname "$0")/../support/checks.sh"
root=$(cd "$(dirname "$0")/../.." && pwd)

run 0 cmake --install "$1" --prefix "$scratch/prefix"
foe=$scratch/prefix/bin/foe
cd "$scratch"
printed() { grep -q -- "$1" "$scratch/out"; }

run 0 "$foe" sim boss --seconds 20 --record boss.foe --json
cp out recorded.json
run 0 "$foe" replay boss.foe --verify
check "a recording verifies" printed '^The fight is the same: 1200 ticks'
run 0 "$foe" replay boss.foe --json
check "and ends on the same hash" json ".hash == $(jq .hash recorded.json)"
check "it is gzipped JSON Lines" test "$(zcat boss.foe | jq -s '.[0].foe_recording')" = 1
run 0 "$foe" replay boss.foe --trace --enemy boss --tick 60
check "its trace names the handler" printed 'boss #1: brains/boss.c:[0-9]* asks for chase: ok'
run 1 "$foe" replay boss.foe --trace --enemy dragon
check "an unknown enemy is named" said 'there has been no "dragon"'

mkdir changed
sed "s/^poise: .*/poise: 10/" "$root/brains/boss.yaml" >changed/boss.yaml
run 1 "$foe" replay boss.foe --verify --enemies changed
check "a change is found" printed '^The fight differs from tick [0-9]* .* boss #1 (id [0-9]*)'
check "with then and now" test "$(grep -cE '^  (then|now): ' out)" = 2

for sample in "$root"/tests/game/recordings/*; do
    run 0 "$foe" replay "$sample" --json
    check "$(basename "$sample") still opens" json '.ticks == 300'
done

"$foe" sim horde --seconds 3600 --record killed.foe >/dev/null &
background=$!
until [[ $(zcat killed.foe 2>/dev/null | tail -n 2) == *'"tick":'[0-9][0-9]* ]]; do sleep 0.1; done
kill -9 "$background"
wait "$background" 2>/dev/null || background=
run 0 "$foe" replay killed.foe --verify
check "a recording outlives kill -9" said 'never finished, and plays up to tick [1-9]'

mkdir written
odd='9 */ "odd" \ ??/ %s é'
printf 'name: %s\nextends: grunt\n' "'$odd'" >'odd "one".yaml'
{
    printf 'name: room\nendless: true\nplayer: [1, 1]\nwalls: |\n'
    for _ in {1..12}; do printf '  %s\n' ..............; done
} >room.yaml
count=0
for name in $("$foe" list --json | jq -r '.archetypes | keys[]') "$odd"; do
    count=$((count + 1))
    run 0 "$foe" sim room.yaml --enemies 'odd "one".yaml' --spawn "$name=1" --seconds 20 \
        --record "$count.foe"
    run 0 "$foe" replay "$count.foe" --enemy 1 --test "written/$count.c"
    check "all of $name's fight becomes a test" printed 'up to tick [0-9]*$'
done

# The changed brains ask for Return in place of Chase, and of whatever an option names.
mkdir written/brains
for brain in "$root"/brains/*.c; do
    sed -E 's/(FOE_STATE_CHASE|option->state)\);/FOE_STATE_RETURN);/g' "$brain" >"written/brains/${brain##*/}"
done
cat >written/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(written C)
find_package(foe REQUIRED)
file(GLOB tests *.c)
file(GLOB brains brains/*.c)
add_library(tests OBJECT ${tests})
target_compile_options(tests PRIVATE -std=c17 -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(tests PUBLIC foe::foe foe::rig foe::yaml criterion)
add_executable(same)
add_executable(changed ${brains})
target_link_libraries(same PRIVATE tests)
target_link_libraries(changed PRIVATE tests)
END
run 0 cmake -S written -B build -DCMAKE_PREFIX_PATH="$scratch/prefix"
run 0 cmake --build build --parallel
run 0 build/same
check "all $count tests pass" said "Tested: $count . Passing: $count "
run 1 env ASAN_OPTIONS=detect_leaks=0 build/changed
check "and fail once the brains are changed" said "Passing: 0 . Failing: $count . Crashing: 0"
