"""The preview, on the page and in the API."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from league.models import Notice, PendingSheet
from tournaments.services.entries import add_entry, update_entry

SHEET = "Team,Coach,Seed\nT1,Coach 1,1\nT2,Coach 2,5\nKings,Zoë Marsh,\nTitans,Ann Vale,first\n"


@pytest.fixture
def event(club):
    return club.event(2)


def send(event, address="", **fields):
    return event.club.director.api.post(f"tournaments/{event.tournament.id}/imports/{address}", **fields)


def names(event):
    return sorted(entry.name for entry in event.tournament.entries.all())


def test_a_preview_sorts_every_row_and_changes_nothing(event):
    assert event.club.director
    before = event.club.league.audit.count(), Notice.objects.count(), event.club.league.people.count()
    shown = send(event, "preview/", kind="entries", text=SHEET).json()
    assert [row["state"] for row in shown["rows"]] == ["unchanged", "changed", "new", "error"]
    assert shown["rows"][3]["text"].startswith("Row 5, Seed: “first”")
    assert before == (
        event.club.league.audit.count(),
        Notice.objects.count(),
        event.club.league.people.count(),
    )


def test_saving_does_what_was_previewed_or_nothing(event):
    fields = {"kind": "entries", "text": SHEET, "leave_out": [5]}
    digest = send(event, "preview/", **fields).json()["digest"]
    update_entry(event.actor, event[1], seed=9)
    assert send(event, previewed=digest, **fields).status_code == 409
    assert names(event) == ["T1", "T2"]
    assert (
        send(event, previewed=send(event, "preview/", **fields).json()["digest"], **fields).json()["created"]
        == 1
    )
    assert names(event) == ["Kings", "T1", "T2"]


def test_a_multipart_body_can_correct_the_columns(event):
    file = SimpleUploadedFile("x.csv", b"Name,Name\nAnn,Pat\n")
    address = f"/api/v1/tournaments/{event.tournament.id}/imports/"
    event.club.director.api.client.post(address, {"kind": "entries", "file": file, "mapping.coach": 1})
    assert names(event) == ["Pat", "T1", "T2"]


def test_a_file_over_the_limit_is_refused_by_name(event):
    file = SimpleUploadedFile("x.csv", b"a" * (5 * 2**20 + 1))
    reply = event.club.director.api.client.post(
        f"/api/v1/tournaments/{event.tournament.id}/imports/", {"kind": "entries", "file": file}
    )
    assert (reply.status_code, "5 MB" in reply.json()["detail"]) == (413, True)


class Page:
    """Sends back what the last preview held, as a browser does."""

    def __init__(self, member, address):
        self.pages, self.address, self.held = member.pages, address, {}

    def post(self, **fields):
        reply = self.pages.post(self.address, self.held | fields)
        if shown := reply.context and reply.context.get("shown"):
            columns = {f"column_{key}": index for key, index in shown.sheet.mapping.items()}
            self.held, self.shown = {"reading": reply.context["form"].reading, **columns}, shown
        return reply


def test_the_page_keeps_a_file_between_previews_and_forgets_choices_made_for_another(event):
    page = Page(event.club.director, f"/tournaments/{event.tournament.id}/teams/import/")
    page.post(file=SimpleUploadedFile("one.csv", SHEET.encode()))
    assert "“first”" in page.post(save=page.shown.digest).text
    page.post(leave_out=[4, 5])
    assert (page.shown.created, page.shown.problems) == (0, [])
    page.post(file=SimpleUploadedFile("two.csv", b"Coach,Team\n\n\nBo Li,Bears\n"), leave_out=[4])
    add_entry(event.actor, event.tournament, "Bears")
    assert "nothing was saved" in page.post(save=page.shown.digest).text
    assert page.post(save=page.shown.digest).status_code == 302
    assert str(event.tournament.entries.get(name="Bears").coach) == "Bo Li"
    assert not PendingSheet.objects.exists()


def test_the_page_asks_which_way_round_a_date_is(event):
    page = Page(event.club.director, f"/stages/{event.draw('open').id}/results/import/")
    text = "Date,Home,Visitor,Score\n12/1/2026,T1,T2,7-0\n"
    assert "2026-01-12 or 2026-12-01" in page.post(text=text).text
    page.post(text=text, day_first="false")
    page.post(text=text, day_first="false", save=page.shown.digest)
    assert str(event.game(1, 2).day) == "2026-12-01"


@pytest.mark.parametrize("kind", ["entries", "rosters", "fixtures", "results"])
def test_each_template_imports_as_it_is(club, kind):
    event = club.event()
    for name in ("Buzz Kings", "Tin Titans"):
        add_entry(event.actor, event.tournament, name)
    text = club.director.pages.get(f"/imports/{kind}/template.csv").getvalue().decode("utf-8-sig")
    done = send(event, kind=kind, text=text, stage=event.draw("open").id).json()
    assert done["created"] + done["updated"] == len(text.splitlines()) - 1


def test_the_page_saves_a_mac_file_as_it_previewed_it(event):
    page = Page(event.club.director, f"/tournaments/{event.tournament.id}/teams/import/")
    shown = page.post(file=SimpleUploadedFile("mac.csv", "Team\rCafé".encode("mac_roman")))
    assert '<option value="" selected>Work it out' in shown.text
    page.post(save=page.shown.digest, encoding="")
    assert "Café" in names(event)
