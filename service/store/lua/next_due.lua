-- Milliseconds until a queue next has work, up to a day. ARGV: the queue, its sorted sets.
local now = clock()

-- If Redis's clock has been put back, what was scheduled by the wrong time is put back too.
local seen_before = tonumber(call('SET', CLOCK_SEEN .. ARGV[1], now, 'GET')) or now
local put_back = seen_before - now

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
