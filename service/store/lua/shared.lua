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

-- Tells the pollers of a queue, who are asleep until the next thing that they know of.
local function wake(queue, delay)
  if delay <= LONGEST_SLEEP then redis.call('PUBLISH', WAKE .. queue, math.max(0, delay)) end
end

