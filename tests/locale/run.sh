#!/usr/bin/env bash
# A file reads the same in Turkish, which has a decimal comma, and in which I is not the capital of i.
# Usage: run.sh FOE_LOCALE_READ
source "$(dirname "$0")/../support/checks.sh"

run 0 localedef -i tr_TR -f ISO-8859-9 "$scratch/tr_TR"
check "a file reads the same in a Turkish locale" env LOCPATH="$scratch" LC_ALL=tr_TR "$1"
