-- Leases due outboxes of one channel, as far as its pace allows.
-- Returns the time, how long until more may be due (-1 if none waits), and the claims.
local channel, token = ARGV[1], ARGV[2]
local limit, per_segment = tonumber(ARGV[3]), tonumber(ARGV[4])
local lease, callback_wait, slack = tonumber(ARGV[5]), tonumber(ARGV[6]), tonumber(ARGV[7])
local waiting, served = WAITING .. channel, SERVED .. channel
local CANDIDATES, LOOK_AHEAD = 256, 20

local now, claims = clock(), {}
local free_at = per_segment > 0 and tonumber(redis.call('GET', PACE .. channel)) or 0
if free_at > now then return {now, math.ceil(free_at - now), claims} end

local ready = {}
local most = per_segment > 0 and CANDIDATES or limit
for _, phone in ipairs(redis.call('ZRANGEBYSCORE', waiting, '-inf', now, 'LIMIT', 0, most)) do
  local first = redis.call('LINDEX', OUTBOX .. phone, 0)
  if not first then
    redis.call('ZREM', waiting, phone)
    redis.call('DEL', SENDING .. phone)
  elseif redis.call('HDEL', SENDING .. phone, 'token') == 1 then
    -- The lease lapsed, so its holder died, perhaps after sending. A callback may yet say so.
    redis.call('ZADD', waiting, now + callback_wait, phone)
  else
    local field = fields_of(first)
    ready[#ready + 1] = {phone = phone, field = field, code = field('code', 'string') or ''}
  end
end

-- Under a pace, groups take turns: whichever has waited longest since its last text goes next.
local last_served = {}
local function next_in_turn()
  local best = 1
  if per_segment > 0 then
    for place, outbox in ipairs(ready) do
      local code = outbox.code
      last_served[code] = last_served[code] or tonumber(redis.call('ZSCORE', served, code)) or 0
      if last_served[code] < last_served[ready[best].code] then best = place end
    end
  end
  return table.remove(ready, best)
end

while #ready > 0 and #claims < limit and free_at <= now do
  local outbox = next_in_turn()
  local phone, id = outbox.phone, outbox.field('id', 'string') or ''
  local before = redis.call('HMGET', SENDING .. phone, 'id', 'tries')
  local tries = before[1] == id and tonumber(before[2]) or 0
  redis.call('HSET', SENDING .. phone, 'token', token, 'id', id, 'tries', tries + 1)
  redis.call('ZADD', waiting, now + lease, phone)
  claims[#claims + 1] = {phone, tries, redis.call('LRANGE', OUTBOX .. phone, 0, LOOK_AHEAD)}
  if per_segment > 0 then
    local segments = outbox.field('segments', 'number') or 1
    -- Waking a little late costs no throughput, but an idle spell buys no burst.
    free_at = (free_at < now - slack and now or free_at) + segments * per_segment
    -- Always after the one before, since claims can share a millisecond.
    local latest = tonumber(redis.call('ZRANGE', served, -1, -1, 'WITHSCORES')[2]) or 0
    last_served[outbox.code] = math.max(now, latest + 0.01)
    redis.call('ZADD', served, last_served[outbox.code], outbox.code)
  end
end

if per_segment > 0 and #claims > 0 then
  redis.call('SET', PACE .. channel, free_at)
  redis.call('ZREMRANGEBYSCORE', served, '-inf', now - SERVED_LIFETIME)
end
return {now, #ready > 0 and math.max(0, math.ceil(free_at - now)) or -1, claims}
