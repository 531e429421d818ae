-- What Redis gives a script. `require` is resolved by the build.
std = 'lua51'
read_globals = { 'redis', 'struct', 'cjson', 'KEYS', 'ARGV' }
max_line_length = 120
