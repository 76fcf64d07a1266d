#!/usr/bin/env bash
# The foe program as a user calls it. Usage: command_line.sh FOE LISTINGS_DIR
source "$(dirname "$0")/../support/checks.sh"
foe=$1
listings=$2

run 0 "$foe" sim sandbox --seed 3 --seconds 20 --spawn grunt=3 --spawn ranged=2 --json \
    --screenshot "$scratch/last.png"
check "sim prints the seed, the ticks, a hash and the states entered" json \
    '.seed == 3 and .ticks == 1200 and (.hash | length) == 16 and .entered.grunt.chase > 0 and .entered.ranged.attack > 0'
check "the screenshot is a picture of the arena" \
    test "$(identify -format '%m %wx%h' "$scratch/last.png")" = "PNG 1280x720"
check "the player is in the screenshot" \
    test "$(count_pixels "$scratch/last.png" '#5CD6FF')" -gt 20

run 0 "$foe" sim boss --seed 5 --runs 3 --seconds 5 --json
third=$(tail -n 1 "$scratch/out")
run 0 "$foe" sim boss --seed 7 --seconds 5 --json
check "each run is the fight that its seed gives alone" test "$third" = "$(cat "$scratch/out")"

run 0 "$foe" sim boss --spawn boss=5 --json
check "a lost fight ends early, and is no failure" json '.outcome == "lost" and .ticks < 3600'

run 0 "$foe" sim boss --runs 20
check "many runs end with the win rate" grep -qE 'win rate +[0-9.]+% +after' "$scratch/out"
check "and the time to kill" grep -qE 'boss_enraged +0\.[0-9]+ +[0-9.]+ s' "$scratch/out"
check "and the damage by attack" grep -qE 'boss +slam( +[1-9][0-9.]+){4}%' "$scratch/out"
check "there is no progress bar in a file" test ! -s "$scratch/err"
run 0 script -qec "$(printf '%q' "$foe") sim boss --runs 4" "$scratch/typescript"
check "there is one on a terminal" grep -q '2 of 4 runs' "$scratch/out"
run 0 "$foe" sim arcade --still --json
check "a player who stands still loses" json '.outcome == "lost" and .player.swings == 0 and .damage.grunt.swing > 0'

run 0 "$foe" sim patrol --seconds 0.1 --film "$scratch/film"
check "a film has 20 pictures a second" test "$(echo "$scratch"/film/*)" = "$(echo "$scratch"/film/00000{1,2}.png)"
run 1 "$foe" sim patrol --seconds 0.1 --film "$scratch/film"
check "a film replaces nothing" said 'cannot make a new folder'

mkdir "$scratch/my enemies"
cp "$listings/bull.yaml" "$scratch/my enemies/Bull.YML"
cp "$listings/yard.yaml" "$scratch/my enemies/"
run 0 "$foe" sim "$listings/yard.yaml" --enemies "$scratch/my enemies" --spawn bull=3 --json
check "a folder of archetypes needs no build" json '.attacks.bull.rush > 0'
run 0 "$foe" check "$scratch/my enemies"
check "check prints what a file inherits" grep -q 'heavy_hit: 20' "$scratch/out"
check "check reads scenes too" grep -q 'spawn: 2 of ranged at \[11, 3\]' "$scratch/out"

printf '%s\n' "name: 'a\"b\\c'" 'extends: grunt' >"$scratch/odd.yaml"
run 0 "$foe" sim sandbox --seconds 1 --enemies "$scratch/odd.yaml" --spawn 'a"b\c=1' --json
check "a name stays text in JSON" json '.entered["a\"b\\c"].idle == 1'

sed 's/speed: 145/speed: "1,5"/' "$listings/bull.yaml" >"$scratch/bull.yaml"
run 1 "$foe" sim sandbox --enemies "$scratch/bull.yaml"
check "a bad file gets its name, line and cause" \
    said 'bull.yaml:8: speed: "1,5" is not a number; write 1.5'

run 1 "$foe" sim sandbox --spawn no-such=1
check "an unknown archetype is named" said 'unknown archetype "no-such"'
run 1 "$foe" sim nowhere
check "an unknown scene is named" said 'nowhere: cannot be read'
run 1 "$foe" sim boss --seconds 1 --screenshot "$scratch/no/such.png"
check "a screenshot that cannot be saved is a failure" said 'cannot save the screenshot'
run 1 env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$scratch" \
    ASAN_OPTIONS=detect_leaks=0 timeout 20 "$foe" play
check "with no display, play says so and points to sim" said 'no display.*foe sim'

for misuse in "sim" "sim boss --seed x" "sim boss --seed -1" "sim boss --seconds 1,5" \
    "sim boss --runs 0" "sim boss --spawn grunt" "sim boss extra" "play --runs 2" "check" "shake" "--what"; do
    read -ra words <<<"$misuse"
    run 2 "$foe" "${words[@]}"
    check "\"foe $misuse\" points to the help" said 'foe --help'
done

run 0 "$foe" shake boss --events 50000
check "shake passes the boss, and says what it met" grep -q 'roar: .*damaged\|roar: transformed' "$scratch/out"
run 0 "$foe" shake 'a"b\c' --enemies "$scratch/odd.yaml" --events 50000 --dot
check "shake draws a graph in which a name stays text" grep -qxF 'digraph "a\"b\\c" {' "$scratch/out"
printf '%s\n' 'name: statue' 'brain: base' >"$scratch/statue.yaml"
run 1 "$foe" shake statue --enemies "$scratch/statue.yaml" --events 50000
check "shake reports a fault" grep -q 'statue is stuck in a finished state' "$scratch/out"
run 1 "$foe" shake no-such
check "shake names an unknown archetype" said 'unknown archetype "no-such"'
run 1 "$foe" shake bull --enemies "$scratch/bull.yaml"
check "shake names a bad file" said 'bull.yaml:8: speed'

run 0 "$foe" list
check "list has the controllers' settings" grep -q 'stop_distance' "$scratch/out"
run 0 "$foe" --help
check "help names the commands" grep -q 'foe sim SCENE' "$scratch/out"
