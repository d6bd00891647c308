import json
import time
from http.client import HTTPConnection
from statistics import quantiles
from timeit import timeit
from urllib.parse import urlsplit


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def pace():
    """Shared cores vary from minute to minute, so each part says how fast they were."""
    seconds = timeit("sum(i * i for i in range(10**6))", number=10) / 10
    return f"(a fixed loop: {1000 * seconds:.0f} ms)"


class Client:
    """One kept-alive connection, as a browser has."""

    def __init__(self, server, **headers):
        self.connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
        self.headers = {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/json",
            **headers,
        }

    def timed(self, path, fields=None, method="POST"):
        """The status, and the milliseconds until the last byte."""
        start, body = time.perf_counter(), fields and json.dumps(fields)
        try:
            self.connection.request(method if body else "GET", path, body, self.headers)
            reply = self.connection.getresponse()
        except ConnectionError:  # The server closes one that has been idle.
            self.connection.close()
            return self.timed(path, fields, method)
        reply.read()
        return reply.status, 1000 * (time.perf_counter() - start)

    def post(self, path, **fields):
        status, taken = self.timed(f"/api/v1/{path}", fields)
        assert status < 300, (path, status)
        return taken
