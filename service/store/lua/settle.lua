-- Ends tries at outboxes' first texts: each is gone, or is to be tried again after a delay.
-- A sender and a status callback may both report one text; whichever is second changes nothing.
-- ARGV: the day, then the channel, phone, lease token, text and outcome of each try.
local today, now = ARGV[1], clock()

-- The list expires with its oldest text, so that no text is kept too long.
-- Texts past half of that time are dropped, or they would take the newer ones with them.
local function move_to_recent(phone)
  local recent = RECENT .. phone
  local texts, kept, oldest_at = call('LRANGE', recent, 0, RECENT_TEXTS - 1), 1, now
  table.insert(texts, 1, call('LMOVE', OUTBOX .. phone, recent, 'LEFT', 'LEFT'))
  for place = math.min(#texts, RECENT_TEXTS), 2, -1 do
    local queued_at = fields_of(texts[place])('queued_at', 'number') or 0
    if now - queued_at < RECENT_LIFETIME / 2 then
      kept, oldest_at = place, math.min(now, queued_at)
      break
    end
  end
  if kept < #texts then call('LTRIM', recent, 0, kept - 1) end
  call('PEXPIREAT', recent, oldest_at + RECENT_LIFETIME)
end

local function settle(channel, phone, token, text, outcome)
  local outbox, sending, waiting = OUTBOX .. phone, SENDING .. phone, WAITING .. channel
  local first, second = unpack(call('LRANGE', outbox, 0, 1))
  local held = call('HMGET', sending, 'token', 'copies')
  local is_first, is_ours, billed_tries = first == text, held[1] == token, tonumber(held[2]) or 0
  if not is_ours and (outcome.delay or not is_first) then return end

  -- Somebody else's try that is still in flight may be delivered too. Finished tries are counted.
  local field, is_billed = fields_of(text), outcome.billed
  if not is_ours then is_billed = held[1] or (outcome.billed and billed_tries == 0) end
  if is_billed then
    count_billed_try(field, channel, today, billed_tries)
    billed_tries = billed_tries + 1
  end

  if is_first and outcome.delay then
    call('HDEL', sending, 'token')
    call('HSET', sending, 'copies', billed_tries)
    gather({'ZADD', waiting}, now + outcome.delay, phone)
    wake(TEXTS, outcome.delay)
  else
    if billed_tries == 0 then refund(field, today, now) end
    gather({'DEL'}, sending)
    if second or (first and not is_first) then
      gather({'ZADD', waiting}, now, phone)
      wake(TEXTS, 0)
    else
      gather({'ZREM', waiting}, phone)
    end
  end
  if not is_first then return end

  if outcome.keep then
    move_to_recent(phone)
  elseif not outcome.delay then
    call('LPOP', outbox)
  end
  if outcome.was_taken then gather({'HDEL', FAILING}, channel) end
  if outcome.report then leave_report(phone, outcome.report, outcome.code, now) end
  if outcome.unused_pace then call('INCRBYFLOAT', PACE .. channel, -outcome.unused_pace) end
  if outcome.unused_gap and call('EXISTS', PHONE_PACE .. phone) == 1 then
    call('DECRBY', PHONE_PACE .. phone, outcome.unused_gap)
  end
end

local settled = {}
for i = 2, #ARGV, 5 do
  local phone = ARGV[i + 1]
  -- A second try at one outbox must see what the first one did.
  if settled[phone] then write_gathered() end
  settled[phone] = true
  settle(ARGV[i], phone, ARGV[i + 2], ARGV[i + 3], cjson.decode(ARGV[i + 4]))
end
write_gathered()
