-- One command on a key that belongs to one phone or group, which may be damaged: see `call`.
return call(unpack(ARGV))
