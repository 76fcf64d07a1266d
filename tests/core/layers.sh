#!/usr/bin/env bash
# What the built libraries may touch. Usage: layers.sh CORE_LIBRARY OTHER_LIBRARY...
source "$(dirname "$0")/../support/checks.sh"

none_match() { ! grep -E -- "$1" "$scratch/out"; }

run 0 nm --undefined-only "$@"
check "no library prints, or ends the process" \
    none_match ' _?(__)?(v?f?printf|f?puts|putchar|perror|fwrite|exit|abort)(_chk)?$'
check "no library uses the C library's random numbers, clock or platform-dependent maths" \
    none_match ' _?(rand|time|clock|(sin|cos|sincos|tan|atan2|exp|log|pow|hypot|fmin|fmax)f?)$'

run 0 nm --undefined-only "$1"
check "core needs neither libyaml nor SDL" none_match ' _?(yaml_|SDL_)'

run 0 nm --extern-only --defined-only "$@"
sed -i -E '/ _?foe_/d' "$scratch/out"
check "every name that a library exports starts with foe_" none_match '^[0-9a-f]+ [A-Z] '

run 0 objdump --syms "$@"
check "no library keeps a variable of its own" none_match ' O \.t?(bss|data(\.rel(\.local)?)?)[[:space:]]'
