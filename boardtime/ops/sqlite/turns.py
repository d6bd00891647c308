import threading
from collections import deque


class Turns:
    """A lock that is handed on in the order that it was asked for."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._line: deque[object] = deque()

    def take(self, timeout: float) -> bool:
        ticket = object()
        with self._changed:
            self._line.append(ticket)
            mine = self._changed.wait_for(lambda: self._line[0] is ticket, timeout)
            if not mine:
                self._line.remove(ticket)
            return mine

    def has_queue(self) -> bool:
        """Whether anyone is waiting, besides the one whose turn it is."""
        return len(self._line) > 1

    def give_up(self) -> None:
        with self._changed:
            self._line.popleft()
            self._changed.notify_all()
