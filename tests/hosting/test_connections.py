"""Slow, vanishing and chunked clients, against the real server in a thread."""

import json
import socket
import threading
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPResponse
from io import BytesIO

import pytest
from django.http import FileResponse

from boardtime.ops.hosting import receiving
from boardtime.ops.hosting.threads import READERS, WRITERS
from boardtime.server import Server, listen
from league.rules.spreadsheets.limits import MEGABYTE
from league.services.accounts.tokens import issue_api_token
from league.services.changes import locked
from tests.support.installation import eventually

pytestmark = pytest.mark.once_on_sqlite

JSON, FILES = "application/json", "multipart/form-data; boundary=x"
TEAMS = (
    b'--x\r\nContent-Disposition: form-data; name="kind"\r\n\r\nentries\r\n'
    b'--x\r\nContent-Disposition: form-data; name="text"\r\n\r\nTeam\nLarks\nMoles\r\n'
)
END = b"--x--\r\n"


class Hall:
    """A server, a tournament, and connections to it from its commissioner."""

    def __init__(self, club, server, links):
        self.server, self.links = server, links
        self.tournament = club.event(0).tournament
        self.path = f"/api/v1/tournaments/{self.tournament.id}/"
        self.token = issue_api_token(club.commissioner.account)

    def begin(self, method, path, kind=JSON, body=b"", length=None, token=None):
        """With no length, the body is in chunks."""
        link = self.links.enter_context(
            socket.create_connection(self.server.address, timeout=20)
        )
        framing = (
            "Transfer-Encoding: chunked"
            if length is None
            else f"Content-Length: {length}"
        )
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: hall\r\nAuthorization: Bearer "
            f"{token or self.token}\r\n"
        )
        link.sendall(f"{head}Content-Type: {kind}\r\n{framing}\r\n\r\n".encode() + body)
        return link

    def read(self):
        return reply_to(self.begin("GET", self.path, length=0))

    def wait_for_requests(self, count):
        eventually(lambda: len(self.server.server_state.tasks) == count)


def reply_to(link):
    with HTTPResponse(link) as reply:
        reply.begin()
        return reply.status, json.loads(reply.read())


def chunked(*parts):
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in (*parts, b""))


def padding(megabytes):
    head = b'--x\r\nContent-Disposition: form-data; name="unused"; filename="a"\r\n\r\n'
    return head + bytes(megabytes * MEGABYTE) + b"\r\n"


@pytest.fixture
def server():
    server = Server(listen("127.0.0.1", 0))
    # The loop that closes a socket where Python can see it, as on Windows.
    server.config.loop = "asyncio"
    thread = threading.Thread(target=server.run, args=([server.listener],))
    thread.start()
    eventually(lambda: server.started)
    yield server
    server.should_exit = True
    thread.join()


@pytest.fixture
def hall(transactional_db, club, server):
    with ExitStack() as links:
        yield Hall(club, server, links)


def test_a_request_that_is_cut_off_or_stalls_saves_nothing_and_can_be_sent_again(
    hall, monkeypatch
):
    path, whole = f"{hall.path}imports/", TEAMS + END
    with hall.begin("POST", path, FILES, TEAMS[:-4], len(whole)):
        hall.wait_for_requests(1)
    hall.wait_for_requests(0)
    with monkeypatch.context() as impatient:
        impatient.setattr(receiving, "LONGEST_SILENCE_SECONDS", 0.01)
        status, problem = reply_to(
            hall.begin("POST", path, FILES, TEAMS[:-4], len(whole))
        )
    assert (status, problem["detail"]) == (
        408,
        "Only part of that arrived, so nothing was saved.",
    )
    assert not hall.tournament.entries.exists()
    reply_to(hall.begin("POST", path, FILES, whole, len(whole)))
    assert {entry.name for entry in hall.tournament.entries.all()} == {"Larks", "Moles"}


def test_a_chunked_body_is_read_and_only_someone_known_may_send_a_large_one(hall):
    status, renamed = reply_to(
        hall.begin("PATCH", hall.path, body=chunked(b'{"name": "Ren', b'amed"}'))
    )
    assert (status, renamed["name"]) == (200, "Renamed")

    path, large = f"{hall.path}imports/", chunked(TEAMS, padding(7), END)
    for refused, limit in [
        (hall.begin("POST", path, FILES, large, token="made-up"), "6 MB"),
        (hall.begin("POST", path, FILES, length=7 * MEGABYTE, token="made-up"), "6 MB"),
        (hall.begin("POST", path, FILES, length=122 * MEGABYTE), "121 MB"),
    ]:
        status, problem = reply_to(refused)
        assert (status, limit in problem["detail"]) == (413, True)
    assert not hall.tournament.entries.exists()
    reply_to(hall.begin("POST", path, FILES, large))
    assert hall.tournament.entries.count() == 2


def test_stalled_uploads_and_downloads_hold_no_thread(hall, monkeypatch):
    def large_file(*_):
        response = FileResponse(BytesIO(content))
        response.block_size = MEGABYTE // 4
        return response

    # More than the system will hold for a client that is not reading.
    content = bytes(12 * MEGABYTE)
    monkeypatch.setattr("boardtime.api.views.exports.table_file", large_file)
    for _ in range(READERS):
        hall.begin("GET", f"{hall.path}exports/entries/", length=0).recv(1)
    for _ in range(READERS + WRITERS):
        hall.begin("PATCH", hall.path, body=b"{", length=900)
    hall.wait_for_requests(2 * READERS + WRITERS)
    assert hall.read()[0] == 200
    assert reply_to(hall.begin("PATCH", hall.path, body=b"{}", length=2))[0] == 200


def test_readers_are_served_however_many_writers_wait(hall):
    with locked(hall.tournament):
        bodies = [b'{"name": "T%d"}' % n for n in range(READERS + WRITERS)]
        writers = [
            hall.begin("POST", f"{hall.path}entries/", body=body, length=len(body))
            for body in bodies
        ]
        hall.wait_for_requests(len(writers))
        assert hall.read()[0] == 200
    assert {reply_to(link)[0] for link in writers} == {201}


def test_a_listening_socket_that_the_event_loop_closes_is_opened_again(server):
    first, [accepting] = server.listener, server.servers
    accepting.get_loop().call_soon_threadsafe(accepting.close)
    eventually(lambda: server.listener is not first)
    client = HTTPConnection(*server.address, timeout=20)
    client.request("GET", "/static/css/tokens.css")
    assert client.getresponse().status == 200
    client.close()


def test_an_idle_connection_outlasts_caddys_two_minutes(server):
    assert server.config.timeout_keep_alive > 120
