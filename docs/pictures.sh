#!/usr/bin/env bash
# Makes the manual's pictures from real fights. It needs ImageMagick, Xvfb and xdotool.
set -euo pipefail
[[ ${IN_XVFB-} ]] || IN_XVFB=1 exec xvfb-run -a -s '-noreset -screen 0 1280x720x24' "$0"
cd "$(dirname "$0")/.."
docs=$PWD/docs

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
./run sim boss --seed 2 --seconds 6 --film "$scratch/film" \
    --spawn grunt=2 --spawn ranged=1 --spawn knight=1 --spawn charger=1 --spawn bomber=1

# One palette for all frames, and only what changes in each, keep it under 2 MB.
mogrify -resize 720x "$scratch"/film/*.png
convert "$scratch"/film/*0.png -append +dither -colors 127 -unique-colors "$scratch/palette.png"
convert -delay 5 "$scratch"/film/*.png +dither -remap "$scratch/palette.png" -fuzz 1.5% \
    -layers Optimize docs/fight.gif

cmake --install build --prefix "$scratch" >/dev/null
export PATH=$scratch/bin:$PATH XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy
cd "$scratch"
foe new wolf
cd wolf
sed -i 's/{FOE_EVENT_STATE_FINISHED, decide},//' wolf.c
cmake -B build && cmake --build build
foe sim boss --plugin build/wolf.so --spawn wolf=1 --seconds 8 --record fight.foe

# inspect PICTURE KEY OPTION...
inspect() {
    foe replay fight.foe --plugin build/wolf.so "${@:3}" &
    xdotool sleep 2 mousemove 400 10 key "$2" sleep 1
    import -window root +dither -colors 255 -strip "$docs/$1"
    kill $! && wait
}
inspect why.png 1 --enemy wolf --tick 100
inspect utility.png 3 --enemy boss --tick 300
