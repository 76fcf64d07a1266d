#!/usr/bin/env bash
# foe-bench's rows, checks and refusals, at sizes too small to time. Usage: test.sh FOE_BENCH
source "$(dirname "$0")/../support/checks.sh"
bench=$1

# A jq condition on the array of all the lines that the last command printed.
rows() { [[ $(jq --slurp "$1" "$scratch/out") == true ]]; }

run 0 "$bench" decide --enemies 100
check "decide has its baselines, all of msm's rows or none, and then foe" rows \
    'map(.row) | IN(["polled", "floor"] + ([], ["msm", "msm-deadline", "msm-wheel"]) + ["foe"])'
check "every row has a time and the known checksum" rows \
    'all(.ns_per_enemy_tick > 0 and .checksum == "23ef37bc974f2f8a")'
run 0 "$bench" decide --enemies 100 --permille 200
check "and so has a busier schedule" rows 'all(.checksum == "3d538c378dc2724e")'
run 0 "$bench" decide --enemies 100 --seed 2
check "another seed is another schedule" rows 'all(.checksum != "23ef37bc974f2f8a")'

run 0 "$bench" horde --enemies 300
check "horde times the bare crowd and foe" rows \
    'map(.row) == ["bare-crowd", "foe"] and all(.ms_per_tick > 0 and .p99_ms >= .ms_per_tick)'
check "foe's horde is a fight" rows \
    '.[1] | .attacks > 10 and .state_changes > .attacks and .moving > 0.8 and .moving <= 1'
run 0 "$bench" horde --enemies 1 --per-tile 1
check "the smallest map has room for a horde" rows 'length == 2'

printf '%s\n' 'type octile' 'height 3' 'width 5' map '..@..' '..T.G' '.....' >"$scratch/map"
printf '%s\n' 'version 1' '0 a.map 5 3 0 0 4 0 6.828' '0 a.map 5 3 4 1 4 1 0' >"$scratch/problems"
run 0 "$bench" paths "$scratch/map" "$scratch/problems"
check "paths solves every problem both ways" rows \
    'map(.row) == ["astar", "foe"] and all(.paths == 2 and .wrong == 0 and .us_per_path > 0)'
for file in map problems; do
    sed '1s/^/\xef\xbb\xbf/; s/$/\r\n/' "$scratch/$file" >"$scratch/saved-$file"
done
run 0 "$bench" paths "$scratch/saved-map" "$scratch/saved-problems"
check "a BOM, CRLF and blank lines change nothing" rows 'all(.paths == 2 and .wrong == 0)'
printf 'version 1\n0 b.map 9 9 0' >"$scratch/other"
run 2 "$bench" paths "$scratch/map" "$scratch/other"
check "problems for another map are refused" said ':2: this problem is for a map of 9 by 9, but the map is 5 by 3'
echo '0 a.map 5 3 1 1 2 2 1.414' >>"$scratch/problems"
run 1 "$bench" paths "$scratch/map" "$scratch/problems"
check "a length that needs a corner cut counts as wrong" rows 'all(.paths == 3 and .wrong == 1)'
echo '0 a.map 5 3 0 0 5 0 5' >>"$scratch/problems"
run 2 "$bench" paths "$scratch/map" "$scratch/problems"
check "a problem outside the map is refused" said ':5: found "5"; expected a column, from 0 to 4'
run 2 "$bench" paths "$scratch/problems" "$scratch/map"
check "files in the wrong order are refused" said 'expected "type"'
run 2 "$bench" paths "$scratch/none" "$scratch/problems"
check "a missing file is named" said "$scratch/none"

run 0 "$bench" costs --enemies 200
check "costs times waiting, rollback and tests" rows \
    '["waiting-tick", "horde-memcpy", "horde-snapshot", "horde-restore", "brawl-restore",
      "brain-test", "file-test"] - map(select(.us > 0).row) == []'
check "all the memory is more than core's and the map's" rows \
    'INDEX(.row) | map_values(.bytes_per_enemy) |
     ."core-memory" >= 64 and ."map-memory" > 0 and ."all-memory" > ."core-memory" + ."map-memory"'

run 0 "$bench" wide --enemies 20
check "wide times every feature at two sizes" rows 'length == 27 and all(.ms > 0 and .tenth_ms > 0)'
check "and a fight's slowest tick" rows 'INDEX(.row).grunts | .worst_ms > .ms'
run 2 "$bench" wide --row=dance
check "an unknown row is named, with those that there are" said 'no row "dance"; use one of: few grunts'
run 0 "$bench" horde --help
check "--help gets the usage" grep -q '^usage: ' "$scratch/out"

for words in '' dance 'decide --enemies' 'decide --per-tile 2' 'horde --permille 20' 'paths one'; do
    # shellcheck disable=SC2086 # each word is an argument
    run 2 "$bench" $words
    check "\"$words\" gets the usage" said '^usage: '
done
for words in '--enemies 0' '--enemies 1e3' '--seed -1' '--per-tile 0' '--per-tile 1e-9'; do
    # shellcheck disable=SC2086 # each word is an argument
    run 2 "$bench" horde $words
    check "$words is refused by name" said "${words% *}"
done
