# The root is the one published package, built from packages/*. These members are private,
# and hold the heavy dependencies that an install from git should not have to fetch.
packages:
  - bench
  - examples
  - examples/worker
  - test
  - test/latest

verifyDepsBeforeRun: install
autoInstallPeers: false

onlyBuiltDependencies:
  - better-sqlite3
  - bun
  - deno
  - esbuild
  - workerd

ignoredBuiltDependencies:
  - "@apollo/protobufjs"
  - sharp
