-- Notes a request from a table page. Returns the time, the group and its pages' latest requests.
-- Returns nothing for an unknown link, and 0 if the link has made too many requests this second.
local code, link, shown, most_a_second = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local group = redis.pcall('GET', GROUP .. code)
if type(group) ~= 'string' or not group:find('"link":"' .. link .. '"', 1, true) then return end

local now, requests = clock(), PAGE_REQUESTS .. code
local is_json, request = pcall(cjson.decode, call('HGET', requests, link) or '')
if not (is_json and type(request) == 'table' and request.requests) then
  request = {at = 0, shown = 0, shown_at = 0}
end
local is_same_second = math.floor(request.at / 1000) == math.floor(now / 1000)
request.at, request.requests = now, is_same_second and request.requests + 1 or 1
if request.requests > most_a_second then return 0 end

-- A program does not say what it has shown, and is taken to show all that it is given.
-- Decoding the group is the dearest step here, so a page that has shown nothing new is spared it.
if not shown or shown > request.shown then
  local latest = fields_of(group)('last_number', 'number') or 0
  shown = math.min(shown or latest, latest)
  if shown > request.shown then request.shown, request.shown_at = shown, now end
end
call('HSET', requests, link, cjson.encode(request))
call('PEXPIRE', requests, PAGE_REQUESTS_LIFETIME)
return {now, group, call('HGETALL', requests)}
