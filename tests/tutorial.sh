#!/usr/bin/env bash
# Follows docs/tutorial.md word for word, in a copy of the project and with an empty home.
# Usage: xvfb-run -a -s -noreset tutorial.sh
source "$(dirname "$0")/support/checks.sh"
cd "$(dirname "$0")/.."

mkdir "$scratch/foe" "$scratch/home"
git ls-files --cached --others --exclude-standard -z | xargs -0 cp --parents -t "$scratch/foe"

# A block is a file if the line before it says so, and otherwise it is commands.
# shellcheck disable=SC2016 # the backticks are Markdown's
awk -F '`' '
    fence && /^```$/ { print closing; fence = 0; opening = ""; next }
    fence { print; next }
    /^Save this as/ { opening = "mkdir -p $(dirname " $2 "); cat >" $2 " <<\\END"; closing = "END" }
    /^Add this to the end of/ { opening = "cat >>" $2 " <<\\END"; closing = "END" }
    /^This fails/ { opening = "if {"; closing = "} >../failure 2>&1; then exit 1; fi" }
    /^```/ { fence = 1; if (opening == "") closing = ""; print opening }
' docs/tutorial.md >"$scratch/steps.sh"

# Each fight gets a second, and then Quit from the pause menu.
while sleep 0.5; do
    ! xdotool search --name '^foe$' >/dev/null || xdotool mousemove 320 240 sleep 1 key Escape Up Return
done &
background=$!

cd "$scratch/foe"
run 0 env HOME="$scratch/home" SDL_VIDEODRIVER=x11 timeout 600 bash -ex ../steps.sh
check "the test that should fail tells its story" grep -q health_low "$scratch/failure"
check "the last step was reached" said 'spawn wolf=3'

run 0 build/foe sim sandbox --enemies enemies --spawn ogre=1 --spawn coward=3 --spawn frog=2 \
    --plugin ../wolf/build/wolf.so --spawn wolf=2 --json
check "the ogre stomps, the coward flees, the frog shoots and the wolf swings" json \
    '.attacks.ogre.stomp > 0 and .entered.coward.flee > 0 and .attacks.frog.volley > 0 and .attacks.wolf.swing > 0'

for name in bull ogre ox yak wolf statue; do
    run 0 build/foe new $name
done
run 0 ./run test -R 'unit|command_line'
echo "ok: the tests pass in a tree whose enemies have the names that the manual and the tests use"
