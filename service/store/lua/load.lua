-- All that an input needs, in one round trip: a phone's record and its group's, or a group's alone.
local phone, code, mark = ARGV[1], ARGV[2], ARGV[3]
local month, excess = ARGV[4], ARGV[5]

local player = phone ~= '' and call('GET', PLAYER .. phone) or ''
if code == '' then code = fields_of(player)('code', 'string') or '' end
local group = code ~= '' and redis.pcall('GET', GROUP .. code) or ''
if type(group) == 'table' then group = '?' end -- a key of another type reads as damaged
local reports = code ~= '' and call('LRANGE', SEND_REPORTS .. code, 0, -1) or {}
local has_link = group:find('"link":', 1, true)
local requests = has_link and call('HGETALL', PAGE_REQUESTS .. code) or {}

local now = clock()
local seen = mark ~= '' and is_marked(phone, mark, now) and 1 or 0

local costs = call('HMGET', LEDGER, month, excess)
local spent = (tonumber(costs[1]) or 0) - (tonumber(costs[2]) or 0)

-- Only a group's own wake-up can run a clock out, so only that asks whether texts can reach us.
local since = phone == '' and tonumber(call('GET', LISTENING_SINCE))
local listening = since and {since, call('PTTL', LISTENING)} or {}

return {now, seen, spent, player, code, listening, requests, group, reports}
