-- Records the end of a spell in which no text could reach us.
redis.call('SET', LISTENING_SINCE, clock())
redis.call('SET', LISTENING, 1, 'PX', LISTENING_LIFETIME)
