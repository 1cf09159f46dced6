-- Puts a sent text back, once, when a callback says that it never arrived.
local channel, phone, sent, again, delay = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local today, report, now = ARGV[6], cjson.decode(ARGV[7]), clock()
if call('LREM', RECENT .. phone, 1, sent) == 0 then return 0 end

-- A text that has been tried keeps its place, since its callback will look for it there.
if call('EXISTS', SENDING .. phone) == 1 then
  call('RPUSH', OUTBOX .. phone, again)
else
  call('LPUSH', OUTBOX .. phone, again)
  call('ZADD', WAITING .. channel, now + delay, phone)
  wake(TEXTS, tonumber(delay))
end
leave_report(phone, report, fields_of(again)('code', 'string'), now)
add_to_month(today, cost_of(fields_of(again)))
write_gathered()
return 1
