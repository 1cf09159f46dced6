-- All that an input needs, in one round trip: a phone's record and its group's, or a group's alone.
local phone, code, mark, month = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

local player = phone ~= '' and redis.call('GET', PLAYER .. phone) or ''
if code == '' then code = fields_of(player)('code', 'string') or '' end
local group = code ~= '' and redis.pcall('GET', GROUP .. code) or ''
if type(group) == 'table' then group = '?' end -- a key of another type reads as damaged
local notes = code ~= '' and redis.call('LRANGE', NOTES .. code, 0, -1) or {}

local now, seen = clock(), 0
if mark ~= '' then
  local half_day = math.floor(now / (SEEN_LIFETIME / 2))
  seen = redis.call('SISMEMBER', SEEN .. phone .. ':' .. half_day, mark)
    + redis.call('SISMEMBER', SEEN .. phone .. ':' .. (half_day - 1), mark)
end

return {now, seen, redis.call('HGET', LEDGER, month) or '0', player, code, group, notes}
