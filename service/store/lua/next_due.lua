-- Milliseconds until a queue next has work, or -1 if it has none. ARGV: the queue, its sorted sets.
local now = clock()

-- If Redis's clock has been put back, what was scheduled by the wrong time is put back too.
local seen_before = tonumber(redis.call('SET', CLOCK_SEEN .. ARGV[1], now, 'GET')) or now
local put_back = seen_before - now

local wait = -1
for i = 2, #ARGV do
  if put_back > 1000 then
    for _, member in ipairs(redis.call('ZRANGEBYSCORE', ARGV[i], now, '+inf')) do
      redis.call('ZINCRBY', ARGV[i], -put_back, member)
    end
  end
  local due_at = tonumber(redis.call('ZRANGE', ARGV[i], 0, 0, 'WITHSCORES')[2])
  if due_at and (wait < 0 or due_at - now < wait) then wait = math.max(0, due_at - now) end
end
return math.ceil(wait)
