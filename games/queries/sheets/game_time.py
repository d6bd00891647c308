"""The time by which a game's clocks run. Unlike the server's, it never goes back."""

import socket
import time
from typing import Any

from django.utils import timezone

from games.models import ScoreSheet


def now_ms() -> int:
    return int(timezone.now().timestamp() * 1000)


def time_on(sheet: ScoreSheet) -> int:
    """The server's time, or later if the stopwatch shows that it was set back."""
    mark = sheet.time_mark
    if not mark:
        return now_ms()
    # Only this machine's stopwatch counts. After a restart it reads low, harmlessly.
    elapsed = (
        _stopwatch() - mark["stopwatch"]
        if mark["machine"] == socket.gethostname()
        else 0
    )
    return max(now_ms(), int(mark["time"] + max(0, elapsed)))


def ahead_ms(sheet: ScoreSheet) -> int:
    """How far the game's time is ahead of the server's. Under a second is jitter."""
    ahead = time_on(sheet) - now_ms()
    return ahead if ahead >= 1000 else 0


def time_mark(sheet: ScoreSheet) -> dict[str, Any]:
    return {
        "time": time_on(sheet),
        "stopwatch": _stopwatch(),
        "machine": socket.gethostname(),
    }


def _stopwatch() -> int:
    return int(time.monotonic() * 1000)
