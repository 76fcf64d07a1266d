#!/usr/bin/env bash
# Shows that the tests bite: breaks each rule of the contract in a copy of the source, one change at
# a time, and checks that the rule's own suite fails.
source "$(dirname "$0")/support/checks.sh"
root=$(cd "$(dirname "$0")/.." && pwd)

mkdir "$scratch/copy"
cp -r "$root"/{CMakeLists.txt,README.md,docs,core,brains,controllers,game,tests} "$scratch/copy"
cd "$scratch/copy"
run 0 cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-w -include stdlib.h -include time.h -D_POSIX_C_SOURCE=200809L'
run 0 cmake --build build --target foe_tests
run 0 build/tests/foe_tests --filter 'rule_*/*'

# Each test that the manual's contract names is one that exists.
while read -r name; do
    run 0 build/tests/foe_tests --filter "$name"
    said 'Tested: 1 ' || check "docs/contract.md names a real test, $name" false
done < <(grep -oE 'rule_[0-9]+/[a-z0-9_]+' docs/contract.md)

mutants=0 survivors=0
while IFS= read -r line; do
    [[ $line == [0-9]* ]] || continue
    fields=${line// | /$'\t'}
    IFS=$'\t' read -r rule file before after <<<"$fields"
    before=${before//\\n/$'\n'}
    original=$(<"$root/$file")
    [[ $original == *"$before"* ]] || check "$file has \"$before\"" false

    printf '%s\n' "${original/"$before"/"$after"}" >"$file"
    run 0 cmake --build build --target foe_tests
    if build/tests/foe_tests --fail-fast --filter "rule_$rule/*" &>/dev/null; then
        echo "rule $rule's tests do not notice: $line"
        survivors=$((survivors + 1))
    fi
    mutants=$((mutants + 1))
    cp "$root/$file" "$file"
done <"$root/tests/mutants.txt"
check "each of $mutants changes that break a rule fails that rule's tests" test "$survivors" = 0
