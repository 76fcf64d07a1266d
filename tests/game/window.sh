#!/usr/bin/env bash
# Plays the arena in a real window, with real key and mouse events, and looks at the screen.
# Usage: xvfb-run -a -s '-noreset -screen 0 1280x720x24' window.sh FOE
# Each step waits for what it expects to see, so a slow machine only takes longer.
source "$(dirname "$0")/../support/checks.sh"
source "$(dirname "$0")/../support/screen.sh"
foe=$1
grunt='#E8604C' ranged='#F2C14E' boss='#A66CFF' health='#6FE08A' logo='#FF4D4D'
arena=1280x570+0+44 full_bar=10x12+155+12

# A wind-up tints the dark floor red.
shows_warning() {
    import -window root -crop 1200x500+40+90 "$scratch/screen.png"
    test "$(convert "$scratch/screen.png" -fill black -fuzz 6% +opaque '#6D2D33' -fill white \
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
check "with no scene there is the title" shows $logo 400x200+0+0 2000
xdotool key Return
check "one key starts the arcade, and its first wave comes" soon shows "$grunt" $arena 30
quit
check "that was the arcade" json '.scene == "arcade"'

start sandbox
check "the sandbox has a grunt" soon shows "$grunt" $arena 30
check "the sandbox has a ranged enemy" soon shows "$ranged" $arena 30
check "the sandbox has the boss" soon shows "$boss" $arena
quit

{
    printf 'name: empty\nendless: true\nzoom: 0\nplayer: [2, 2]\nwalls: |\n'
    for _ in {1..21}; do printf '  %s\n' ........................................; done
} >"$scratch/empty.yaml"
start play "$scratch/empty.yaml"
check "D moves right" hold_until d shows "$player" 60x676+1220+44 20
check "the down arrow moves down" hold_until Down shows "$player" 60x60+1220+660 20
check "A moves left" hold_until a shows "$player" 60x60+0+660 5
check "the up arrow moves up" hold_until Up shows "$player" 60x60+0+44 20

xdotool mousemove 20 600 mousedown 3
check "the right button shoots toward the mouse" soon shows "$player" 80x400+0+150 10
xdotool mouseup 3 sleep 0.5 click 1 sleep 0.5 key space sleep 0.5

xdotool key p mousemove 900 100 key 1 mousemove 900 560 key 2 mousemove 300 130 key 3
check "1 spawns a grunt at the cursor" soon shows "$grunt" 60x60+870+70 30
check "2 spawns a ranged enemy at the cursor" soon shows "$ranged" 60x60+870+530 30
check "3 spawns a boss at the cursor" soon shows "$boss" 80x80+260+90
check "nothing is attacking yet" lacks_warning
xdotool key p
check "an attack shows its wind-up" soon shows_warning
check "the player's health bar shrinks" soon lacks "$health" $full_bar
quit
check "the game counted a swing, shots and a dash" json \
    '.player.swings == 1 and .player.shots > 0 and .player.dashes == 1'
check "the spawned boss fought" json '.entered.boss.attack > 0'

start play boss
check "the boss hurts a player who stands still" soon lacks "$health" $full_bar
xdotool key r Return
check "R and Enter restart with full health" soon shows "$health" $full_bar
quit
