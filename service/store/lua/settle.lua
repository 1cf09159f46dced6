-- Ends one try at an outbox's first text: it is gone, or is to be tried again after a delay.
-- A sender and a status callback may both report one text; whichever is second changes nothing.
local channel, phone, token, text = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local outcome, now = cjson.decode(ARGV[5]), clock()
local outbox, sending, waiting = OUTBOX .. phone, SENDING .. phone, WAITING .. channel

local is_first = redis.call('LINDEX', outbox, 0) == text
local is_ours = redis.call('HGET', sending, 'token') == token
if not is_ours and (outcome.delay or not is_first) then return 0 end

if is_first and outcome.delay then
  redis.call('HDEL', sending, 'token')
  redis.call('ZADD', waiting, now + outcome.delay, phone)
else
  if is_first then redis.call('LPOP', outbox) end
  redis.call('DEL', sending)
  if redis.call('EXISTS', outbox) == 1 then
    redis.call('ZADD', waiting, now, phone)
  else
    redis.call('ZREM', waiting, phone)
  end
end
if not is_first then return 0 end

if outcome.keep then
  redis.call('LPUSH', RECENT .. phone, text)
  redis.call('LTRIM', RECENT .. phone, 0, RECENT_TEXTS - 1)
  redis.call('PEXPIRE', RECENT .. phone, RECENT_LIFETIME)
end
-- Whether a phone can be reached matters to the group that it is in now, whatever the text was.
local code = outcome.note
  and (outcome.code or fields_of(redis.call('GET', PLAYER .. phone))('code', 'string'))
if code then
  outcome.note.at = now
  redis.call('RPUSH', NOTES .. code, cjson.encode(outcome.note))
  redis.call('ZADD', DEADLINES, 'LT', now, code)
end
if outcome.unused_pace then redis.call('INCRBYFLOAT', PACE .. channel, -outcome.unused_pace) end
for counter, amount in pairs(outcome.counts or {}) do
  redis.call('HINCRBY', LEDGER, counter, amount)
end
return 1
