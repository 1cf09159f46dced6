-- Notes a request from a table page. Returns nothing for a link that the group does not have, 0 if
-- the link has made too many requests this second, and otherwise the time, the group and its visits.
local code, link, shown, most_a_second = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local group = redis.pcall('GET', GROUP .. code)
if type(group) ~= 'string' or not group:find('"link":"' .. link .. '"', 1, true) then return end

local now, visits = clock(), VISITS .. code
local is_json, visit = pcall(cjson.decode, call('HGET', visits, link) or '')
if not (is_json and type(visit) == 'table' and visit.requests) then
  visit = {at = 0, shown = 0, shown_at = 0}
end
local is_same_second = math.floor(visit.at / 1000) == math.floor(now / 1000)
visit.at, visit.requests = now, is_same_second and visit.requests + 1 or 1
if visit.requests > most_a_second then return 0 end

-- A program does not say what it has shown, and is taken to show all that it is given.
-- Decoding the group is the dearest step here, so a page that has shown nothing new is spared it.
if not shown or shown > visit.shown then
  local latest = fields_of(group)('last_number', 'number') or 0
  shown = math.min(shown or latest, latest)
  if shown > visit.shown then visit.shown, visit.shown_at = shown, now end
end
call('HSET', visits, link, cjson.encode(visit))
call('PEXPIRE', visits, VISITS_LIFETIME)
return {now, group, call('HGETALL', visits)}
