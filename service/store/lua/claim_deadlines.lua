-- Leases the groups that are due. A commit sets each one's real deadline; a crash lets it lapse.
-- Returns their codes, and how long until another is due (-1 if there is none).
local limit, lease = ARGV[1], ARGV[2]
local now = clock()
local codes = call('ZRANGEBYSCORE', DEADLINES, '-inf', now, 'LIMIT', 0, limit)
for _, code in ipairs(codes) do gather({'ZADD', DEADLINES}, now + lease, code) end
write_gathered()
local wait = wait_for_first(DEADLINES, now)
return {codes, wait and math.max(0, wait) or -1}
