-- Milliseconds until a queue next has work: up to a day, and negative if some is overdue.
-- ARGV: the queue, then its sorted sets.
local now = clock()

-- If Redis's clock has been put back, what was scheduled by the wrong time is put back too.
local seen_before = tonumber(call('SET', CLOCK_SEEN .. ARGV[1], now, 'GET')) or now
local put_back = seen_before - now

-- No worker has been sending from this Redis for a while. It may even be a backup.
if ARGV[1] == TEXTS and now - seen_before > 2 * LONGEST_SLEEP then
  call('HSET', LIST_CHECKS, 'idle_from', seen_before + LONGEST_SLEEP, 'idle_until', now)
end

local wait = DAY
for i = 2, #ARGV do
  if put_back > 1000 then
    for _, member in ipairs(call('ZRANGEBYSCORE', ARGV[i], now, '+inf')) do
      call('ZINCRBY', ARGV[i], -put_back, member)
    end
  end
  wait = math.min(wait, wait_for_first(ARGV[i], now) or wait)
end
return wait
