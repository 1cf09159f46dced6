-- Leases due outboxes of one channel, as far as its pace and each phone's allow.
-- Returns the time, how long until more may be claimed (-1 if none waits), and the claims.
local channel, token, today = ARGV[1], ARGV[2], ARGV[3]
local limit, per_segment = tonumber(ARGV[4]), tonumber(ARGV[5])
local phone_gap, phone_burst = tonumber(ARGV[6]), tonumber(ARGV[7])
local lease, lapsed_wait, slack = tonumber(ARGV[8]), tonumber(ARGV[9]), tonumber(ARGV[10])
local chat_gap, chat_burst = tonumber(ARGV[11]), tonumber(ARGV[12])
local waiting, served = WAITING .. channel, SERVED .. channel
local CANDIDATES = 256 -- outboxes, among which a paced channel picks whose turn it is
local LOOK_AHEAD = 20 -- later texts, which may make the first one pointless
local MOST_SEGMENTS = 24 -- in one text
local now, claims = clock(), {}

-- A pace further ahead than any send could put it was set while Redis's clock was wrong.
local function read_pace(key, furthest)
  local at = tonumber(call('GET', key)) or 0
  return at <= now + furthest and at or 0
end

-- A text with a `form` is no new message. Only a group chat's limit counts it.
local function gap_and_burst(field)
  if field('chat', 'table') then return chat_gap, chat_burst end
  if field('form', 'string') then return 0, 1 end
  return phone_gap, phone_burst
end

local free_at = per_segment > 0 and read_pace(PACE .. channel, MOST_SEGMENTS * per_segment) or 0
if free_at > now then return {now, math.ceil(free_at - now), claims} end

local ready = {}
local most = per_segment > 0 and CANDIDATES or limit
for _, phone in ipairs(call('ZRANGEBYSCORE', waiting, '-inf', now, 'LIMIT', 0, most)) do
  local texts = call('LRANGE', OUTBOX .. phone, 0, LOOK_AHEAD)
  local field, sending = fields_of(texts[1]), SENDING .. phone
  local before = call('HMGET', sending, 'token', 'id', 'tries', 'copies')
  local id = field('id', 'string') or ''
  local is_same_text = before[2] == id
  local billed_tries = is_same_text and tonumber(before[4]) or 0
  -- When the phone will have its whole burst again. Each text puts this back by one gap.
  local gap, burst = gap_and_burst(field)
  local rested_at = gap > 0 and read_pace(PHONE_PACE .. phone, (burst + 1) * gap) or 0
  local allowed_at = rested_at - (burst - 1) * gap
  if #texts == 0 then
    call('ZREM', waiting, phone)
    call('DEL', sending)
  elseif before[1] then
    -- The lease lapsed, so its holder died, perhaps after sending. A callback may yet say so.
    if is_same_text then
      count_billed_try(field, channel, today, billed_tries)
      call('HSET', sending, 'copies', billed_tries + 1)
    end
    call('HDEL', sending, 'token')
    gather({'ZADD', waiting}, now + lapsed_wait, phone)
  elseif allowed_at > now then
    gather({'ZADD', waiting}, allowed_at, phone)
  else
    ready[#ready + 1] = {
      phone = phone, id = id,
      tries = is_same_text and tonumber(before[3]) or 0, billed_tries = billed_tries,
      code = field('code', 'string') or '', segments = field('segments', 'number') or 1,
      gap = gap, rested_at = math.max(now, rested_at) + gap, texts = texts,
    }
  end
end

-- Under a pace, groups take turns: whichever has waited longest since its last text goes next.
local last_served = {}
local function next_in_turn()
  local best = 1
  if per_segment > 0 then
    for place, outbox in ipairs(ready) do
      local code = outbox.code
      last_served[code] = last_served[code] or tonumber(call('ZSCORE', served, code)) or 0
      if last_served[code] < last_served[ready[best].code] then best = place end
    end
  end
  return table.remove(ready, best)
end

while #ready > 0 and #claims < limit and free_at <= now do
  local outbox = next_in_turn()
  local phone, tries, billed_tries = outbox.phone, outbox.tries, outbox.billed_tries
  call(
    'HSET', SENDING .. phone, 'token', token, 'id', outbox.id,
    'tries', tries + 1, 'copies', billed_tries
  )
  gather({'ZADD', waiting}, now + lease, phone)
  claims[#claims + 1] = {phone, tries, outbox.gap, billed_tries, outbox.rested_at, outbox.texts}
  if outbox.gap > 0 then
    call('SET', PHONE_PACE .. phone, outbox.rested_at, 'PX', outbox.rested_at - now)
  end
  if per_segment > 0 then
    -- Waking a little late costs no throughput, but an idle spell buys no burst.
    free_at = (free_at < now - slack and now or free_at) + outbox.segments * per_segment
    -- Always after the one before, since claims can share a millisecond.
    local latest = tonumber(call('ZRANGE', served, -1, -1, 'WITHSCORES')[2]) or 0
    last_served[outbox.code] = math.max(now, latest + 0.01)
    call('ZADD', served, last_served[outbox.code], outbox.code)
  end
end

if per_segment > 0 and #claims > 0 then
  call('SET', PACE .. channel, free_at)
  call('ZREMRANGEBYSCORE', served, '-inf', now - SERVED_LIFETIME)
end
write_gathered()
local wait = wait_for_first(waiting, now)
return {now, wait and math.max(0, wait, math.ceil(free_at - now)) or -1, claims}
