#!/usr/bin/env bash
# Makes the README's moving picture from a real fight. It needs ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
./run sim boss --seed 2 --seconds 6 --film "$scratch/film" \
    --spawn grunt=2 --spawn ranged=1 --spawn knight=1 --spawn charger=1 --spawn bomber=1

# One palette for all frames, and only what changes in each, keep it under 2 MB.
mogrify -resize 720x "$scratch"/film/*.png
convert "$scratch"/film/*0.png -append +dither -colors 127 -unique-colors "$scratch/palette.png"
convert -delay 5 "$scratch"/film/*.png +dither -remap "$scratch/palette.png" -fuzz 3% \
    -layers Optimize docs/fight.gif
