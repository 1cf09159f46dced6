-- A group's entries after a number, in no order and perhaps with a few earlier ones.
-- No two entries share a number, so the last one says how far back to read.
local code, after, found = ARGV[1], tonumber(ARGV[2]), {}
for _, key in ipairs({journal_keys(code, clock())}) do
  local last = call('LINDEX', key, -1)
  local newer = number_of(last) and number_of(last) - after or MOST_JOURNAL_KEPT
  if last and newer > 0 then
    for _, entry in ipairs(call('LRANGE', key, -newer, -1)) do table.insert(found, entry) end
  end
end
return found
