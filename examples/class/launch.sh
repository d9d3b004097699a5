#!/bin/sh
# launch.sh build|run: builds or runs the submission in the current folder, by its language.
set -eu

action=${1?usage: launch.sh build|run}

set -- ./*.c
if [ -f "$1" ]; then
  [ "$action" = build ] || exec ./a.out
  exec cc "$@" -lm
fi

set -- ./*.py
[ ! -f main.py ] || set -- main.py
if [ $# -eq 1 ] && [ -f "$1" ]; then
  [ "$action" = build ] || exec python3 "$1"
  exit 0
fi

echo "Hand in C files, one Python file, or several with a main.py." >&2
exit 1
