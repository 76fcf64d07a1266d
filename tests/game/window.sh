#!/usr/bin/env bash
# Plays the arena in a real window, with real key and mouse events, and looks at the screen.
# Usage: xvfb-run -a -s '-noreset -screen 0 1280x720x24' window.sh FOE
# Each step waits for what it expects to see, so a slow machine only takes longer.
source "$(dirname "$0")/../support/checks.sh"
source "$(dirname "$0")/../support/screen.sh"
foe=$1
grunt='#E8604C' ranged='#F2C14E' boss='#A66CFF' health='#6FE08A'

# A wind-up tints the dark floor red.
shows_warning() {
    import -window root -crop 1280x640+0+32 "$scratch/screen.png"
    test "$(convert "$scratch/screen.png" -fill black -fuzz 4% +opaque '#6D2D33' -fill white \
        -opaque '#6D2D33' -format '%[fx:int(mean*w*h)]' info:)" -gt 800
}
lacks_warning() { ! shows_warning; }

hold_until() {
    local key=$1
    shift
    xdotool keydown "$key"
    soon "$@" || return 1
    xdotool keyup "$key"
}

start
check "the default scene has a grunt" shows "$grunt" 1280x672+0+0
check "the default scene has a ranged enemy" shows "$ranged" 1280x672+0+0
check "the default scene has the boss" shows "$boss" 1280x672+0+0
quit

{
    printf 'name: empty\nendless: true\nplayer: [2, 2]\nwalls: |\n'
    for _ in {1..21}; do printf '  %s\n' ........................................; done
} >"$scratch/empty.yaml"
start play "$scratch/empty.yaml"
check "D moves right" hold_until d shows "$player" 60x672+1220+0
check "the down arrow moves down" hold_until Down shows "$player" 60x60+1220+612
check "A moves left" hold_until a shows "$player" 60x60+0+612
check "the up arrow moves up" hold_until Up shows "$player" 60x60+0+0

xdotool mousemove 20 600 mousedown 3
check "the right button shoots toward the mouse" soon shows "$player" 80x400+0+150 10
xdotool mouseup 3 sleep 0.5 click 1 sleep 0.5 key space sleep 0.5

xdotool key p sleep 0.3 mousemove 900 100 key 1 mousemove 900 560 key 2 mousemove 300 130 key 3
check "1 spawns a grunt at the cursor" soon shows "$grunt" 60x60+870+70
check "2 spawns a ranged enemy at the cursor" soon shows "$ranged" 60x60+870+530
check "3 spawns a boss at the cursor" soon shows "$boss" 80x80+260+90
check "nothing is attacking yet" lacks_warning
xdotool key p
check "an attack shows its wind-up" soon shows_warning
check "the player's health bar shrinks" soon lacks "$health" 10x14+206+680
quit
check "the game counted a swing, shots and a dash" json \
    '.player.swings == 1 and .player.shots > 0 and .player.dashes == 1'
check "the spawned boss fought" json '.entered.boss.attack > 0'

start play boss
check "the boss hurts a player who stands still" soon lacks "$health" 10x14+206+680
xdotool key r
check "R restarts with full health" soon shows "$health" 10x14+206+680
quit
