"""An alarm clock that one thread waits on, and any thread may set."""

import math
import threading
from time import monotonic


class Alarm:
    """Only the earliest time that it is set for is kept, and it rings once."""

    def __init__(self) -> None:
        self._rings_at = math.inf
        self._changed = threading.Condition()

    def set(self, seconds: float) -> None:
        with self._changed:
            if (at := monotonic() + seconds) < self._rings_at:
                self._rings_at = at
                self._changed.notify()

    def wait(self, seconds: float) -> bool:
        """Whether it rang within that time."""
        give_up_at = monotonic() + seconds
        with self._changed:
            while (now := monotonic()) < self._rings_at:
                if now >= give_up_at:
                    return False
                self._changed.wait(min(self._rings_at, give_up_at) - now)
            self._rings_at = math.inf
            return True
