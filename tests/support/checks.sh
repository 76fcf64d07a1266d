# For the tests that are shell scripts. The first check that fails ends the script.
set -euo pipefail

scratch=$(mktemp -d)
background=
export XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=dummy
trap '[[ -z $background ]] || kill "$background" || true; rm -rf "$scratch"' EXIT

# check DESCRIPTION COMMAND...
check() {
    local description=$1
    shift
    if "$@"; then
        echo "ok: $description"
    else
        echo "FAILED: $description"
        tail -n 40 "$scratch/out" "$scratch/err" 2>/dev/null || true
        exit 1
    fi
}

# run STATUS COMMAND...: runs it, keeps its output, and checks its exit status.
run() {
    local wanted=$1 status=0
    shift
    "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    [[ $status == "$wanted" ]] || check "$* exits with $wanted, not $status" false
}

# What the last command printed: a jq condition on its output, or a pattern in its errors.
json() { [[ $(jq "$1" "$scratch/out") == true ]]; }
said() { grep -q -- "$1" "$scratch/err"; }

# count_pixels PICTURE COLOUR
count_pixels() {
    convert "$1" -alpha off -fill black +opaque "$2" -fill white -opaque "$2" \
        -format '%[fx:round(mean*w*h)]' info:
}
