# For the tests that play $foe in a window. It needs checks.sh.
# shellcheck disable=SC2154,SC2034 # the variables are that script's
player='#5CD6FF'

# shows COLOUR REGION [MORE_THAN]: whether the screen has more than that many such pixels there.
shows() {
    import -window root -crop "$2" "$scratch/screen.png"
    test "$(count_pixels "$scratch/screen.png" "$1")" -gt "${3:-50}"
}
lacks() { ! shows "$@"; }

soon() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.02
    done
}

start() {
    # X11 itself leaks under the address sanitizer.
    ASAN_OPTIONS=detect_leaks=0 SDL_VIDEODRIVER=x11 "$foe" "$@" --json >"$scratch/result" &
    background=$!
    xdotool mousemove 640 300
    check "a window opens with the player in it" soon shows "$player" 1280x676+0+44 20
}

quit() {
    xdotool key Escape Up Return
    check "the pause menu quits" wait "$background"
    background=
    cp "$scratch/result" "$scratch/out"
}
