"""Publishing a league as static files."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from boardtime.website.rewriting import as_static
from games.services.results.write_ups import write_recap
from league.services.leagues import set_crest
from league.services.people.people import add_person
from league.services.photos import prepare_logo, prepare_photos
from tests.support.photos import photo
from tournaments.services.announcements import announce
from tournaments.services.entries.entries import add_entry


@pytest.fixture
def files(club):
    event = club.event(3, name="Harvest <Bowl> & Co")
    guardian = club.commissioner.person
    child = add_person(event.actor, club.league, "Maya Okafor", guardian=guardian)
    add_entry(event.actor, event.tournament, "Comets", child)
    event.draw("round_robin")
    event.win(1, 2, 35, 3)
    write_recap(event.actor, event.game(1, 2), "A rout.", "", prepare_photos([photo()]))
    set_crest(event.actor, club.league, prepare_logo(photo()))

    private = club.event(2, name="Secret Cup", public=False)
    private.draw()
    private.play_out()
    announce(private.actor, private.tournament, title="Secret news", text="Hush.")
    unpublished = club.event(2, name="Next Open")
    unpublished.draw(publish=False, name="Secret draft")

    reply = club.commissioner.pages.get(f"/leagues/{club.league.id}/website.zip")
    assert 'filename="Hum League website.zip"' in reply["Content-Disposition"]
    with ZipFile(BytesIO(reply.getvalue())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_website_is_whole_and_holds_only_what_is_public(files):
    pages = {n: data.decode() for n, data in files.items() if n.endswith(".html")}
    everything = "".join(pages.values())
    assert "Harvest &lt;Bowl&gt; &amp; Co" in pages["index.html"]
    assert "A rout." in everything
    assert "Maya O." in everything
    assert {name[-4:] for name in files if name.startswith("pictures/")} == {
        ".png",
        ".jpg",
    }

    links = set(re.findall(r' (?:href|src)="([^"#]+)', everything))
    assert {link for link in links if not link.startswith("data:")} == set(files)
    hidden = "Secret|Okafor|@example|csrf|<script|<form|Sign in|127.0.0.1|is not public"
    assert re.findall(hidden, everything) == []


def test_a_link_that_is_left_out_keeps_its_words_only_within_a_sentence():
    html = (
        '<nav><a href="/x">Tab</a><a href="/in">In</a></nav>'
        '<p>See <a href="/x">this &amp; that</a>.</p><a class="button" href="/x">Go</a>'
        '<form><button>No</button></form><svg><path d="M0 0"/></svg><img src="/x">'
    )
    assert as_static(html, {"/in": "in.html"}.get) == (
        '<nav><a href="in.html">In</a></nav><p>See <a>this &amp; that</a>.</p>'
        '<svg><path d="M0 0"></path></svg>'
    )
