-- ARGV: a phone and a mark for each of some inputs. Returns 1 for each that has not been applied.
local now, unseen = clock(), {}
for i = 1, #ARGV, 2 do table.insert(unseen, is_marked(ARGV[i], ARGV[i + 1], now) and 0 or 1) end
return unseen
