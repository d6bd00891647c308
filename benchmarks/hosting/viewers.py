"""5,000 viewers of one game, against a bare ASGI handler that sends a message of the
same size.
"""

import asyncio
import re
import socket
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from benchmarks.hosting.audience import Audience, connect
from benchmarks.hosting.client import Client, p95
from benchmarks.hosting.load import score
from tests.support.installation import HTTP, eventually, free_port

VIEWERS, STALLED, TAPS = 5000, 20, 10
waiting = set()


async def bare(scope, receive, send):
    """A post names the size of a message for everyone who is waiting."""
    await send({"type": "http.response.start", "status": 200, "headers": []})
    if scope["method"] == "POST":
        message = b"data: " + b"x" * int(scope["path"].split("/")[-2]) + b"\n\n"
        for queue in waiting:
            queue.put_nowait(message)
        return await send({"type": "http.response.body"})
    waiting.add(queue := asyncio.Queue())
    queue.put_nowait(b"data: \n\n")
    while True:
        await send(
            {"type": "http.response.body", "body": await queue.get(), "more_body": True}
        )


def watch(url, path, process, tap):
    """The p95 in seconds from a tap to a viewer, and the server's peak megabytes."""
    stalled, delays = [connect(url, path) for _ in range(STALLED)], []
    for viewer in stalled:
        viewer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    with Audience(url, [path] * VIEWERS) as audience:
        for _ in range(TAPS):
            time.sleep(0.5)
            audience.arrivals.clear()
            start = time.perf_counter()
            tap()
            audience.wait_for(VIEWERS)
            delays += [arrival - start for arrival in audience.arrivals]
        peak = re.search(
            r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()
        )[1]
    return p95(delays), int(peak) / 1024


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def measure(server, scene):
    # A new process, so that its peak memory is this part's.
    server.stop()
    server.serve()
    match, client = (
        scene["matches"][0],
        Client(server, Authorization=f"Bearer {scene['token']}"),
    )
    path = f"/api/v1/matches/{match}/live/"
    ours = watch(server.url, path, server.server, lambda: score(client, match))
    with HTTP.open(server.url + path) as stream:
        size = len(stream.readline())
    port = free_port()
    options = ("--port", str(port), "--lifespan", "off", "--no-access-log")
    other = server.spawn(
        sys.executable, "-m", "uvicorn", "benchmarks.hosting.viewers:bare", *options
    )
    eventually(lambda: listening(port))
    there = SimpleNamespace(url=f"http://127.0.0.1:{port}")
    least = watch(
        there.url, path, other, lambda: Client(there).post(f"{size}/", tap=True)
    )
    other.kill()
    print(
        f"{VIEWERS} viewers and {STALLED} who never read: p95 {ours[0]:.2f} s in "
        f"{ours[1]:.0f} MB"
    )
    print(
        f"A bare handler: p95 {least[0]:.2f} s in {least[1]:.0f} MB, "
        f"so {ours[0] / least[0]:.1f} and {ours[1] / least[1]:.1f} times"
    )
