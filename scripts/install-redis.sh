#!/bin/sh
# The tests and benchmarks start their own redis-server processes, so the program must be on PATH.
set -eu

if command -v redis-server >/dev/null; then exit 0; fi

if command -v apt-get >/dev/null; then
  echo 'redis-server is not on PATH: installing it with apt-get.'
  if [ "$(id -u)" -eq 0 ]; then sudo=; else sudo=sudo; fi
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq redis-server
elif command -v brew >/dev/null; then
  echo 'redis-server is not on PATH: installing it with brew.'
  brew install redis
else
  echo 'redis-server is not on PATH, and neither is apt-get or brew. Install Redis 6.2 or later, then run this again.' >&2
  exit 1
fi
