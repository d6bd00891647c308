#!/bin/sh
# Run this as a program to start Boardtime. Leave its window open while you use it.
# A file manager gives it no window to show progress in, so it asks for one.
if [ ! -t 1 ] && [ -n "${DISPLAY:-}" ] && command -v x-terminal-emulator >/dev/null; then exec x-terminal-emulator -e "$0" "$@"; fi
sh "$(dirname "$0")/scripts/start" --open "$@" || { echo "Press Enter to close this window."; read -r _; exit 1; }
