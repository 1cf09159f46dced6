-- Writes that are saved up and made together, since one command can take many keys or members.
-- A script that uses these ends with `write_gathered`, and must not read what it has gathered.
local commands, amounts, wake_delays = {}, {}, {}

-- For example, gather({'ZREM', key}, member).
local function gather(command, ...)
  local name = table.concat(command, ' ')
  commands[name] = commands[name] or command
  for _, argument in ipairs({...}) do table.insert(commands[name], argument) end
end

local function add_to_ledger(counter, amount)
  if amount ~= 0 then amounts[counter] = (amounts[counter] or 0) + amount end
end

-- Tells the pollers and the running jobs, who sleep until the next thing that they know of.
local function wake(queue, delay)
  if delay <= (wake_delays[queue] or LONGEST_SLEEP) then wake_delays[queue] = math.max(0, delay) end
end

-- A report goes to its text's group, or else to the group that the phone is in now.
local function leave_report(phone, report, code, now)
  code = code or fields_of(call('GET', PLAYER .. phone))('code', 'string')
  if code then
    report.at = now
    gather({'RPUSH', SEND_REPORTS .. code}, cjson.encode(report))
    gather({'ZADD', DEADLINES, 'LT'}, now + SEND_REPORTS_WAIT, code)
    wake(TIMEOUTS, SEND_REPORTS_WAIT)
  end
end

local function write_gathered()
  local counters = {}
  for counter in pairs(amounts) do table.insert(counters, counter) end
  if #counters > 0 then
    for place, before in ipairs(call('HMGET', LEDGER, unpack(counters))) do
      gather({'HSET', LEDGER}, counters[place], (tonumber(before) or 0) + amounts[counters[place]])
    end
  end
  for _, command in pairs(commands) do call(unpack(command)) end
  for queue, delay in pairs(wake_delays) do call('PUBLISH', WAKE .. queue, delay) end
  commands, amounts, wake_delays = {}, {}, {}
end

