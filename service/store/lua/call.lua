-- One command on a key that may be damaged: see `call`.
return call(unpack(ARGV))
