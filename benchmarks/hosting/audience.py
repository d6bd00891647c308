"""Many viewers in one thread, each noting when a message has wholly arrived."""

import resource
import selectors
import socket
import threading
import time
from urllib.parse import urlsplit

resource.setrlimit(
    resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2
)


def connect(url, path):
    viewer = socket.create_connection(("127.0.0.1", urlsplit(url).port))
    viewer.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return viewer


class Audience:
    def __init__(self, url, paths):
        self.url, self.paths, self.arrivals = url, paths, []
        self.sockets, self.leaving = selectors.DefaultSelector(), threading.Event()
        self.thread = threading.Thread(target=self._read)

    def __enter__(self):
        self.thread.start()
        for number, path in enumerate(self.paths, 1):
            self.sockets.register(
                connect(self.url, path), selectors.EVENT_READ, [False]
            )
            if number % 200 == 0 or number == len(self.paths):
                self.wait_for(number)
        self.arrivals.clear()
        return self

    def __exit__(self, *_):
        self.leaving.set()
        self.thread.join()
        for key in list(self.sockets.get_map().values()):
            key.fileobj.close()

    def wait_for(self, messages):
        end = time.monotonic() + 120
        while len(self.arrivals) < messages:
            assert time.monotonic() < end, (
                f"only {len(self.arrivals)} of {messages} messages came"
            )
            time.sleep(0.01)

    def _read(self):
        while not self.leaving.is_set():
            for key, _ in self.sockets.select(0.1):
                received = key.fileobj.recv(1 << 18)
                key.data[0] |= b"data: " in received
                if key.data[0] and received.endswith(b"\n\n\r\n"):
                    key.data[0] = False
                    self.arrivals.append(time.perf_counter())
