#!/bin/sh
# Installs a program that the tests or benchmarks run, unless it is on PATH. Usage: need.sh redis-server|luacheck
set -eu

program=$1
if command -v "$program" >/dev/null; then exit 0; fi

case $program in
  redis-server) apt=redis-server brew=redis ;;
  luacheck) apt=lua-check brew=luacheck ;;
esac

if command -v apt-get >/dev/null; then
  echo "$program is not on PATH: installing it with apt-get."
  if [ "$(id -u)" -eq 0 ]; then sudo=; else sudo=sudo; fi
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$apt"
elif command -v brew >/dev/null; then
  echo "$program is not on PATH: installing it with brew."
  brew install "$brew"
else
  echo "$program is not on PATH, and neither is apt-get or brew. Install it, then run this again." >&2
  exit 1
fi
