-- Each try that may have been delivered is billed. A text's cost joins the month's when it is
-- queued, which pays for its first billed try.
-- `today` is like 2026-03-09, and `field` reads a text: see `fields_of`.

local function cost_of(field)
  -- Format 1 stored no cost, and charged only for SMS, at this price.
  local is_sms = (field('to', 'string') or ''):sub(1, 1) == '+'
  return field('cost', 'number') or is_sms and 11800 * (field('segments', 'number') or 1) or 0
end

local function add_to_month(today, amount)
  add_to_ledger('month:' .. today:sub(1, 7), amount)
end

local function count_billed_try(field, channel, today, billed_before)
  local day, cost = 'day:' .. today .. ':' .. channel, cost_of(field)
  add_to_ledger(day .. ':out', field('segments', 'number') or 1)
  add_to_ledger(day .. ':cost', cost)
  if billed_before > 0 then add_to_month(today, cost) end
end

-- For a text with no billed try. One that was queued last month was never part of this one.
local function refund(field, today, now)
  local month_began = now - now % DAY - (today:sub(9, 10) - 1) * DAY
  if (field('queued_at', 'number') or 0) >= month_began then
    add_to_month(today, -cost_of(field))
  end
end

