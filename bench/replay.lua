-- Sends the requests of a file in random order. A line is: method, path, token, user, key, body.
-- "-" is none, and "fresh", as the user or as the key, is a new one each time.
local requests, sent = {}, 0
local run = string.format("%d-%s", os.time(), wrk.port)

function init(args)
  math.randomseed(os.time() + wrk.port)
  for line in io.lines(args[1]) do
    local method, path, token, user, key, body = line:match("^(%S+) (%S+) (%S+) (%S+) (%S+) ?(.*)$")
    local headers = { ["Content-Type"] = "application/json" }
    headers["Authorization"] = token ~= "-" and "Bearer " .. token or nil
    headers["Gridplay-User"] = user == "fresh" and "\0" or user ~= "-" and user or nil
    headers["Idempotency-Key"] = key == "fresh" and "\0" or nil
    local text = wrk.format(method, path, headers, body ~= "" and body or nil)
    local at = text:find("\0", 1, true)
    requests[#requests + 1] = at and { text:sub(1, at - 1) .. run .. "-", text:sub(at + 1) } or { text }
  end
end

function request()
  local parts = requests[math.random(#requests)]
  sent = sent + 1
  return parts[2] and parts[1] .. sent .. parts[2] or parts[1]
end

dofile(debug.getinfo(1, "S").source:match("^@(.*/)") .. "report.lua")
