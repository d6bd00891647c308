"""A league's public pages as a zip of plain files.

It follows links from the league's home as a signed-out visitor, so it can hold nothing
that such a visitor could not see.
"""

import tempfile
from collections import deque
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO
from urllib.parse import urldefrag, urljoin, urlsplit
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.staticfiles import finders
from django.core.handlers.wsgi import WSGIRequest
from django.http import FileResponse, HttpResponse
from django.template.loader import render_to_string
from django.urls import resolve
from django.utils import timezone

from boardtime.website.names import file_name
from boardtime.website.rewriting import as_static
from league.downloads import download
from league.models import Actor, League
from league.queries.access import authorize
from league.rules.access import Action
from league.times import when


def website_file(actor: Actor, league: League) -> FileResponse:
    """Slow, so call it outside any transaction."""
    authorize(actor, Action.PUBLISH_WEBSITE, league)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile(dir=settings.DATA_DIR))
        Website(league).write(file)
        file.seek(0)
        on_failure.pop_all()
    return download(f"{league} website.zip", file, "application/zip")


class Website:
    def __init__(self, league: League) -> None:
        self.home = league.get_absolute_url()
        self.published_at = when(timezone.now(), league.zone)
        self.names: set[str] = set()
        # Each is a file's name, and the address that fills it.
        self.to_write: deque[tuple[str, str]] = deque()

    def write(self, file: IO[bytes]) -> None:
        self._relink("/", self.home)
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            while self.to_write:
                name, address = self.to_write.popleft()
                archive.writestr(name, self._contents(address))

    def _relink(self, page: str, link: str) -> str | None:
        """What a link on a page becomes. Whatever it leads to is written in turn."""
        if link.startswith("#") or urlsplit(link).scheme:
            return link
        address, heading = urldefrag(urljoin(page, link))
        name = file_name(address, self.home)
        if name is None:
            return None
        if name not in self.names:
            self.names.add(name)
            self.to_write.append((name, address))
        return f"{name}#{heading}" if heading else name

    def _contents(self, address: str) -> bytes | str:
        if address.startswith(settings.STATIC_URL):
            found = finders.find(address.removeprefix(settings.STATIC_URL))
            return Path(str(found)).read_bytes()
        reply = self._visit(address)
        if isinstance(reply, FileResponse):
            with reply.file_to_stream as picture:  # type: ignore[union-attr]
                return picture.read()
        moved_to = reply.get("Location", "")
        if reply.status_code == 200:
            html = reply.text
        elif moved_to and file_name(moved_to, self.home):
            return self._contents(moved_to)
        else:
            html = render_to_string(
                "boardtime/website/left_out.html", {"home": self.home}
            )
        return as_static(html, partial(self._relink, address))

    def _visit(self, address: str) -> HttpResponse | FileResponse:
        parts = urlsplit(address)
        request = WSGIRequest(
            {
                "REQUEST_METHOD": "GET",
                "PATH_INFO": parts.path,
                "QUERY_STRING": parts.query,
                "wsgi.input": BytesIO(),
            }
        )
        request.user = AnonymousUser()
        # The site's frame shows this in place of its links for signing in.
        request.published_at = self.published_at  # type: ignore[attr-defined]
        route = request.resolver_match = resolve(parts.path)
        reply: HttpResponse | FileResponse = route.func(request, **route.kwargs)
        return reply
