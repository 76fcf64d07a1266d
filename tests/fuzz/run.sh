#!/usr/bin/env bash
# Fuzzes the file readers under the sanitizers. Usage: run.sh SECONDS
# It needs clang, with its sanitizer libraries. An input that fails is left in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."

cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang -DFOE_SANITIZE=ON -DFOE_FUZZ=ON \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS='-O1 -fsanitize=fuzzer-no-link' >/dev/null
cmake --build build-fuzz --target foe_fuzz --parallel "$(nproc)" >/dev/null

# The stock files are the seeds, under names of their own so that they load.
mkdir -p build-fuzz/corpus
for file in brains/*.yaml game/scenes/*.yaml; do
    sed 's/^name: /name: my_/' "$file" >"build-fuzz/corpus/$(basename "$file")"
done
cp tests/game/recordings/by-hand.jsonl build-fuzz/corpus
gzip <tests/game/recordings/by-hand.jsonl >build-fuzz/corpus/by-hand.foe
cd build-fuzz
tests/foe_fuzz corpus -max_total_time="$1" -max_len=4096 -timeout=5 -print_final_stats=1 2>fuzz.log ||
    { tail -n 60 fuzz.log; exit 1; }
grep -E '^Done|DONE' fuzz.log
