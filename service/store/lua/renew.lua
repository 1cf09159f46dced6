-- Extends those leases that are still ours. ARGV: the lease, then channel, phone and token of each.
local until_time = clock() + ARGV[1]
for i = 2, #ARGV, 3 do
  if call('HGET', SENDING .. ARGV[i + 1], 'token') == ARGV[i + 2] then
    gather({'ZADD', WAITING .. ARGV[i], 'XX'}, until_time, ARGV[i + 1])
  end
end
write_gathered()
