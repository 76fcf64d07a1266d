#!/usr/bin/env bash
# foe new, plugins, and reloading in a running fight.
# Usage: xvfb-run -a -s '-noreset -screen 0 1280x720x24' plugins.sh BUILD_DIR
source "$(dirname "$0")/../support/checks.sh"
source "$(dirname "$0")/../support/screen.sh"

run 0 cmake --install "$1" --prefix "$scratch/prefix"
foe=$scratch/prefix/bin/foe
mkdir "$scratch/work"
cd "$scratch/work"

for name in '' 9lives a-b ../up 'a b' 'a"b' a234567890123456789012345678901x; do
    run 1 "$foe" new "$name"
    check "\"$name\" is refused" said 'is no identifier'
done
run 1 "$foe" new foe_base
check "the library's prefix is refused" said 'is kept for'
run 1 "$foe" new Grunt
check "a stock name is refused" said 'named "Grunt" already'
check "a refusal writes nothing" test -z "$(ls)"

mkdir -p tree/{core/include/foe,brains,tests/brains}
touch tree/core/include/foe/foe.h
echo mine >tree/tests/brains/test_wolf.c
run 1 env -C tree "$foe" new test_wolf
check "a file in the way is named" said 'tests/brains/test_wolf.c: File exists'
check "it is kept" grep -qx mine tree/tests/brains/test_wolf.c
check "the other files are taken back" test -z "$(ls tree/brains)"

run 0 "$foe" new test_wolf
run 1 "$foe" new test_wolf
cd test_wolf
run 0 cmake -B build -DCMAKE_PREFIX_PATH="$scratch/prefix"
run 0 cmake --build build
run 0 ctest --test-dir build --no-tests=error

plugin=(--plugin build/test_wolf.so)
run 0 "$foe" sim sandbox "${plugin[@]}" --spawn test_wolf=3 --seconds 20 --json
check "sim takes a plugin" json '.attacks.test_wolf.swing > 0'
run 0 "$foe" list "${plugin[@]}" --json
check "list takes a plugin" json '.brains.test_wolf.settings.heavy_hit.default == 20'
run 0 "$foe" check test_wolf.yaml "${plugin[@]}"
check "check takes a plugin" grep -q 'brain: test_wolf' "$scratch/out"
run 0 "$foe" shake test_wolf "${plugin[@]}" --events 20000
run 1 "$foe" sim sandbox --enemies build --enemies . --spawn test_wolf=1
check "a library that was not named is not loaded" said 'unknown brain "test_wolf"'

# refused FILE PATTERN
refused() {
    run 1 "$foe" list --plugin "$1"
    check "$1 is refused by name" said "^$1: .*$2"
}
head -c 6000 build/test_wolf.so >half.so
refused half.so 'cut short'
refused missing.so 'No such file'
refused test_wolf.yaml 'cannot load the plugin'
echo 'int unrelated;' | cc -shared -fPIC -x c - -o other.so
refused other.so 'no plugin'
echo 'void nope(void); void f(void) { nope(); }' | cc -shared -fPIC -x c - -o unlinked.so
refused unlinked.so 'plugin: undefined symbol: nope'
echo 'const char *const foe_plugin_entry[] = {"0.0.9"};' | cc -shared -fPIC -x c - -o old.so
refused old.so 'built against foe 0.0.9'

whole=1280x590+0+90 banner=1280x30+0+44 danger='#FF4D4D'
start play boss "${plugin[@]}" --enemies test_wolf.yaml --spawn test_wolf=3
xdotool key b p
check "the wolves are there" soon shows '#E6E06B' $whole
sed -i 's/#e6e06b/#ff00ff/' test_wolf.yaml
check "a saved file is taken up" soon shows '#FF00FF' $whole
echo 'helth: 5' >>test_wolf.yaml
check "a broken file shows its error" soon shows $danger $banner 5000
check "the last good version runs on" shows '#FF00FF' $whole
sed -i 's/helth: 5/nerve: 5/' test_wolf.yaml

# The new brain has that setting, and asks for a state that the old one never did.
sed -i 's/heavy_hit;/heavy_hit, nerve;/; s/FOE_STATE_CHASE/FOE_STATE_FLEE/; s/facts->attack_ready/false/
    0,/^    {0},/ s/^    {0},/FOE_SETTING(brain_settings, nerve, FOE_UNIT_NUMBER, 0, 9, 0, ""), {0},/' test_wolf.c
run 0 cmake --build build --target test_wolf_plugin
check "a rebuilt plugin is taken up, and the error goes" soon lacks $danger $banner 5000
xdotool key p sleep 0.5
quit
check "the same three wolves ran the new brain" json '.entered.test_wolf.flee == 3 and .entered.test_wolf.idle == 3'
