#!/bin/sh
# Double-click this to start Boardtime. Leave its window open while you use it.
exec sh "$(dirname "$0")/scripts/start" --open "$@"
