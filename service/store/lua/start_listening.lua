-- Records the end of a spell in which no text could reach us.
call('SET', LISTENING_SINCE, clock())
call('SET', LISTENING, 1, 'PX', LISTENING_LIFETIME)
