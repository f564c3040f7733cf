-- Sends the requests of a file in turn, each with a new seed, and prints the outcome as JSON.
-- Arguments: the file, whose lines are METHOD PATH BODY, and the milliseconds to pause before a request.

local threads = {}
local requests = {}
local sent = 0

-- Globals, because done() can read nothing else from a thread.
ok, shed, other = 0, 0, 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    local method, path, body = line:match("^(%S+) (%S+) (.*)$")
    local before, after = body:match('^(.*)"@seed"(.*)$')
    table.insert(requests, { method = method, path = path, before = before, after = after })
  end
  wrk.headers["Content-Type"] = "application/json"
  math.randomseed(os.time())
  local pause = tonumber(args[2])
  if pause > 0 then
    -- Uneven, so that the connections do not fall into step.
    delay = function() return math.random(0, 2 * pause) end
  end
end

function request()
  sent = sent + 1
  local it = requests[sent % #requests + 1]
  local body = it.before and it.before .. math.random(0, 2 ^ 31) .. it.after
  return wrk.format(it.method, it.path, nil, body)
end

function response(status, headers)
  if status == 200 then
    ok = ok + 1
  elseif status == 503 and (headers["retry-after"] or headers["Retry-After"]) then
    shed = shed + 1
  else
    other = other + 1
  end
end

function done(summary, latency)
  local function total(name)
    local sum = 0
    for _, thread in ipairs(threads) do
      sum = sum + thread:get(name)
    end
    return sum
  end
  local errors = summary.errors
  print(string.format(
    '{"seconds":%f,"ok":%d,"shed":%d,"failed":%d,"median_ms":%f,"p99_ms":%f,"worst_ms":%f}',
    summary.duration / 1e6,
    total("ok"),
    total("shed"),
    total("other") + errors.connect + errors.read + errors.write + errors.timeout,
    latency:percentile(50) / 1e3,
    latency:percentile(99) / 1e3,
    latency.max / 1e3
  ))
end
