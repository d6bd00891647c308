"""Makes one rolling backup at low priority, and prints why if that fails.

It ends at once if the server that asked for it does.
"""

import os
import sys
import threading
from importlib import import_module

import django

NICENESS = 15


def end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=end_with_parent, daemon=True).start()
    django.setup()
    # It needs the models, which cannot be imported until now.
    failure = import_module("boardtime.ops.backups.schedule").try_rolling()
    sys.stdout.buffer.write(failure.encode(errors="replace"))
