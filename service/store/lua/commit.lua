-- The one commit: everything in the plan, or nothing if a record has changed since it was read.
local plan, head_bytes = cjson.decode(ARGV[1]), tonumber(ARGV[2])

local read, records = {}, {}
for key in pairs(plan.expect) do table.insert(read, key) end
for _, text in ipairs(plan.texts or {}) do table.insert(read, PLAYER .. text.phone) end
for place, stored in ipairs(#read > 0 and call('MGET', unpack(read)) or {}) do
  local key = read[place]
  records[key] = stored or ''
  if plan.expect[key] and records[key]:sub(1, head_bytes) ~= plan.expect[key] then return 0 end
end

local player = plan.player
if plan.mark then
  local half_day = math.floor(plan.now / (SEEN_LIFETIME / 2))
  local seen = SEEN .. (player and player.phone or '') .. ':' .. half_day
  if call('SADD', seen, plan.mark) == 0 then return 0 end
  call('PEXPIREAT', seen, half_day * SEEN_LIFETIME / 2 + SEEN_LIFETIME)
end
if player then records[PLAYER .. player.phone] = player.json end
if player and player.lifetime then
  call('SET', PLAYER .. player.phone, player.json, 'PX', player.lifetime)
elseif player then
  call('SET', PLAYER .. player.phone, player.json)
end

local function append(key, entries, kept, expires_at)
  local length = call('RPUSH', key, unpack(entries))
  -- Trimming now and then spares most moves a command.
  if length > kept * 1.1 then call('LTRIM', key, -kept, -1) end
  call('PEXPIREAT', key, expires_at)
end

local function write_journal(group)
  local keys = {journal_keys(group.code, plan.now)}
  if group.is_new then call('DEL', unpack(keys)) end
  if group.news then append(keys[1], group.news, group.news_kept, plan.now + group.lifetime) end
  local talk_expires_at = plan.now - plan.now % (TALK_LIFETIME / 2) + TALK_LIFETIME
  if group.talk then append(keys[2], group.talk, TALK_KEPT, talk_expires_at) end
  local is_erased = {}
  for _, number in ipairs(group.erased or {}) do is_erased[number] = true end
  for _, key in ipairs(group.erased and keys or {}) do
    for _, entry in ipairs(call('LRANGE', key, 0, -1)) do
      if is_erased[number_of(entry) or 0] then call('LREM', key, 1, entry) end
    end
  end
end

for _, group in ipairs(plan.groups or {}) do
  local code = group.code
  if group.redraws_pages then call('PUBLISH', CHANGED, code) end
  if group.json then
    local time_left = group.keeps_expiry and call('PTTL', GROUP .. code) or 0
    if time_left > 0 then group.lifetime = time_left end
    call('SET', GROUP .. code, group.json, 'PX', group.lifetime)
    write_journal(group)
    if group.chat then call('SET', CHAT .. group.chat, code, 'PX', group.lifetime) end
    if group.is_new then call('ZADD', CODES, 0, code) end
    if group.reports_read then call('LTRIM', SEND_REPORTS .. code, group.reports_read, -1) end
    local has_news = call('EXISTS', SEND_REPORTS .. code) == 1
    -- A minute past its expiry, the wake-up finds it gone and clears the indexes.
    local wake_at = has_news and plan.now or group.due_at or plan.now + group.lifetime + 60000
    call('ZADD', DEADLINES, wake_at, code)
    wake(TIMEOUTS, wake_at - plan.now)
  else
    call('DEL', GROUP .. code, SEND_REPORTS .. code, journal_keys(code, plan.now))
    call('ZREM', CODES, code)
    call('ZREM', DEADLINES, code)
  end
end

-- An outbox whose first text is waiting for its time must not hold up one that is due.
local function stop_waiting(phone)
  local first = fields_of(call('LINDEX', OUTBOX .. phone, 0))
  local is_waiting = (first('not_before', 'number') or 0) > plan.now
  if is_waiting and call('EXISTS', SENDING .. phone) == 0 then
    local channel = (first('to', 'string') or ''):match('^(%a+):') or 'sms'
    gather({'ZADD', WAITING .. channel, 'LT'}, plan.now, phone)
  end
end

local function drop_texts(phone, only_game_of)
  stop_waiting(phone)
  call('DEL', RECENT .. phone)
  local held = call('HMGET', SENDING .. phone, 'id', 'token', 'copies')
  -- A text in flight is counted or refunded by its sender, who will know whether it went.
  local may_have_gone = (held[2] or (tonumber(held[3]) or 0) > 0) and held[1]
  for _, json in ipairs(call('LRANGE', OUTBOX .. phone, 0, -1)) do
    local field = fields_of(json)
    local game_of = field('of_game', 'boolean') and field('code', 'string')
    if not only_game_of or game_of == only_game_of then
      call('LREM', OUTBOX .. phone, 1, json)
      if field('id', 'string') ~= may_have_gone then refund(field, plan.today, plan.now) end
    end
  end
end
if plan.silence then
  drop_texts(plan.silence)
  call('DEL', BUTTONS .. plan.silence)
end
for _, phone in ipairs(plan.void or {}) do drop_texts(phone, plan.voided_group) end

if plan.texts then wake(TEXTS, 0) end
for _, text in ipairs(plan.texts or {}) do
  -- Every text is queued here, so this is where an opt-out holds, whichever group has written.
  local is_opted_out = records[PLAYER .. text.phone]:find('"opted_out":true', 1, true)
  if is_opted_out and not text.confirms_opt_out then
    refund(fields_of(text.json), plan.today, plan.now)
  else
    local is_behind_others = call('RPUSH', OUTBOX .. text.phone, text.json) > 1
    -- NX: an outbox that is leased or backing off keeps its time.
    gather({'ZADD', WAITING .. text.channel, 'NX'}, math.max(plan.now, text.not_before), text.phone)
    if is_behind_others and text.not_before <= plan.now then stop_waiting(text.phone) end
  end
end

for counter, amount in pairs(plan.counts or {}) do add_to_ledger(counter, amount) end
write_gathered()
return 1
