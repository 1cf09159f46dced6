-- A key of the wrong type holds nothing that we can read. It is started afresh, so that it cannot
-- stop a script that is serving others too, or stop a commit halfway.
local function call(command, key, ...)
  local reply = redis.pcall(command, key, ...)
  if type(reply) ~= 'table' or not reply.err then return reply end
  if reply.err:find('WRONGTYPE', 1, true) then
    redis.call('DEL', key)
    redis.log(redis.LOG_WARNING, 'Deleted ' .. key .. ', which held the wrong type of value')
  end
  return redis.call(command, key, ...) -- which raises any other error
end

local function clock()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Returns a function that gives a stored record's field, by its name and type. A missing or damaged
-- record has no fields, so that it cannot stop a script halfway.
local function fields_of(json)
  local is_json, stored = pcall(cjson.decode, json or '')
  local record = is_json and type(stored) == 'table' and stored.record
  return function(name, kind)
    if type(record) == 'table' and type(record[name]) == kind then return record[name] end
  end
end

-- Milliseconds until the first member of a sorted set is due, or nil if it has none.
-- They are negative if it is overdue.
local function wait_for_first(schedule, now)
  local due_at = tonumber(call('ZRANGE', schedule, 0, 0, 'WITHSCORES')[2])
  return due_at and math.ceil(due_at - now)
end

-- A group's journal, this half-day's talk, and that of the half-day before.
local function journal_keys(code, now)
  local half_day = math.floor(now / (TALK_LIFETIME / 2))
  return JOURNAL .. code, TALK .. code .. ':' .. half_day, TALK .. code .. ':' .. (half_day - 1)
end

local function number_of(entry)
  return type(entry) == 'string' and tonumber(entry:match('^%[%d+,%[(%d+)')) or nil
end

-- Whether an input about this phone has been applied already.
local function is_marked(phone, mark, now)
  local half_day = math.floor(now / (SEEN_LIFETIME / 2))
  return call('SISMEMBER', SEEN .. phone .. ':' .. half_day, mark) == 1
    or call('SISMEMBER', SEEN .. phone .. ':' .. (half_day - 1), mark) == 1
end

