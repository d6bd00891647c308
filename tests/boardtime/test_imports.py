"""The preview, on the page and in the API."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from league.models import Notice, PendingSpreadsheet
from tournaments.services.entries.entries import add_entry, update_entry

SPREADSHEET = """Team,Coach,Seed
T1,Coach 1,1
T2,Coach 2,5
Kings,Zoë Marsh,
Titans,Ann Vale,first
"""


@pytest.fixture
def event(club):
    return club.event(2)


def send(event, address="", **fields):
    return event.club.director.api.post(
        f"tournaments/{event.tournament.id}/imports/{address}", **fields
    )


def names(event):
    return sorted(entry.name for entry in event.tournament.entries.all())


def test_a_preview_sorts_every_row_and_changes_nothing(event):
    assert event.club.director
    before = (
        event.club.league.audit.count(),
        Notice.objects.count(),
        event.club.league.people.count(),
    )
    shown = send(event, "preview/", kind="entries", text=SPREADSHEET).json()
    assert [row["state"] for row in shown["rows"]] == [
        "unchanged",
        "changed",
        "new",
        "error",
    ]
    assert shown["rows"][3]["text"].startswith("Row 5, Seed: “first”")
    assert before == (
        event.club.league.audit.count(),
        Notice.objects.count(),
        event.club.league.people.count(),
    )


def test_saving_does_what_was_previewed_or_nothing(event):
    fields = {"kind": "entries", "text": SPREADSHEET, "leave_out": [5]}
    digest = send(event, "preview/", **fields).json()["digest"]
    update_entry(event.actor, event[1], seed=9)
    assert send(event, previewed=digest, **fields).status_code == 409
    assert names(event) == ["T1", "T2"]
    assert (
        send(
            event,
            previewed=send(event, "preview/", **fields).json()["digest"],
            **fields,
        ).json()["created"]
        == 1
    )
    assert names(event) == ["Kings", "T1", "T2"]


def test_a_multipart_body_can_correct_the_columns(event):
    file = SimpleUploadedFile("x.csv", b"Name,Name\nAnn,Pat\n")
    address = f"/api/v1/tournaments/{event.tournament.id}/imports/"
    event.club.director.api.client.post(
        address, {"kind": "entries", "file": file, "mapping.coach": 1}
    )
    assert names(event) == ["Pat", "T1", "T2"]


def test_a_file_over_the_limit_is_refused_by_name(event):
    file = SimpleUploadedFile("x.csv", b"a" * (5 * 2**20 + 1))
    reply = event.club.director.api.client.post(
        f"/api/v1/tournaments/{event.tournament.id}/imports/",
        {"kind": "entries", "file": file},
    )
    assert (reply.status_code, "5 MB" in reply.json()["detail"]) == (413, True)


class Page:
    """Sends back what the last preview held, as a browser does."""

    def __init__(self, member, address):
        self.pages, self.address, self.held = member.pages, address, {}

    def post(self, **fields):
        reply = self.pages.post(self.address, self.held | fields)
        if shown := reply.context and reply.context.get("shown"):
            columns = {
                f"column_{key}": index
                for key, index in shown.spreadsheet.mapping.items()
            }
            self.held, self.shown = (
                {"reading": reply.context["form"].reading, **columns},
                shown,
            )
        return reply


def test_the_page_keeps_a_file_between_previews_and_forgets_choices_made_for_another(
    event,
):
    page = Page(
        event.club.director, f"/tournaments/{event.tournament.id}/teams/import/"
    )
    page.post(file=SimpleUploadedFile("one.csv", SPREADSHEET.encode()))
    assert "“first”" in page.post(save=page.shown.digest).text
    page.post(leave_out=[4, 5])
    assert (page.shown.created, page.shown.problems) == (0, [])
    page.post(
        file=SimpleUploadedFile("two.csv", b"Coach,Team\n\n\nBo Li,Bears\n"),
        leave_out=[4],
    )
    add_entry(event.actor, event.tournament, "Bears")
    assert "nothing was saved" in page.post(save=page.shown.digest).text
    assert page.post(save=page.shown.digest).status_code == 302
    assert str(event.tournament.entries.get(name="Bears").coach) == "Bo Li"
    assert not PendingSpreadsheet.objects.exists()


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
    text = (
        club.director.pages.get(f"/imports/{kind}/template.csv")
        .getvalue()
        .decode("utf-8-sig")
    )
    done = send(event, kind=kind, text=text, stage=event.draw("open").id).json()
    assert done["created"] + done["updated"] == len(text.splitlines()) - 1


def test_the_page_reads_an_old_mac_file_once_it_is_told_so(event):
    page = Page(
        event.club.director, f"/tournaments/{event.tournament.id}/teams/import/"
    )
    shown = page.post(
        file=SimpleUploadedFile("mac.csv", "Team\rCafé".encode("mac_roman"))
    )
    assert "It was read as Windows, Western" in shown.text
    page.post(encoding="mac_roman")
    page.post(save=page.shown.digest, encoding="mac_roman")
    assert "Café" in names(event)


RESULTS = "Date,Home,Visitor,Score\n"


def results(event, stage, rows, **fields):
    return send(event, kind="results", stage=stage.id, text=RESULTS + rows, **fields)


def games(event):
    return [
        (
            str(m.local_day),
            m.result and f"{m.result.home_score}-{m.result.visitor_score}",
        )
        for m in event.matches()
    ]


def test_the_page_asks_about_a_result_that_comes_again_with_another_date(event):
    stage = event.draw("open")
    results(event, stage, "2025-01-10,T1,T2,21-7")
    page, text = (
        Page(event.club.director, f"/stages/{stage.id}/results/import/"),
        RESULTS + "2026-01-10,T2,T1,7-21",
    )
    asked = page.post(text=text).text
    assert "Game 1, on Jan 10, 2025, was also" in asked
    assert "The same games: correct them" in asked
    page.post(text=text, lookalikes="correct")
    page.post(text=text, lookalikes="correct", save=page.shown.digest)
    assert games(event) == [("2026-01-10", "21-7")]


@pytest.mark.parametrize(
    ("first", "second", "corrected", "added"),
    [
        (
            "2026-01-10,T1,T2,21-7",
            "2026-01-17,T1,T2,21-7",
            ("2026-01-17", "21-7"),
            ("2026-01-17", "21-7"),
        ),
        (
            ",T1,T2,21-7",
            "2026-01-17,T1,T2,21-7",
            ("2026-01-17", "21-7"),
            ("2026-01-17", "21-7"),
        ),
        (
            "2026-01-10,T1,T2,21-7",
            ",T1,T2,21-7",
            ("2026-01-10", "21-7"),
            ("None", "21-7"),
        ),
        (
            "2026-01-10,T1,T2,21-7",
            "2026-01-10,T1,T2,0-3",
            ("2026-01-10", "0-3"),
            ("2026-01-10", "0-3"),
        ),
    ],
)
@pytest.mark.parametrize("answer", ["correct", "add"])
def test_a_result_that_may_be_an_earlier_game_waits_for_an_answer(
    event, answer, first, second, corrected, added
):
    stage = event.draw("open")
    results(event, stage, first)
    before = games(event)
    assert (results(event, stage, second).status_code, games(event)) == (400, before)
    results(event, stage, second, lookalikes=answer)
    assert games(event) == {"correct": [corrected], "add": [*before, added]}[answer]
    if not second.startswith(","):
        assert results(event, stage, second).json()["unchanged"] == 1


def test_a_spreadsheet_that_lists_the_earlier_game_too_needs_no_answer(event):
    stage, first = event.draw("open"), "2026-01-10,T1,T2,21-7\n"
    results(event, stage, first)
    results(event, stage, f"2026-01-10,T1,T2,0-3\n2026-01-17,T1,T2,21-7\n{first}")
    assert games(event) == [
        ("2026-01-10", "21-7"),
        ("2026-01-10", "0-3"),
        ("2026-01-17", "21-7"),
    ]


def test_a_same_day_rematch_in_a_round_robin_takes_the_second_leg(event):
    stage = event.draw("round_robin", legs=2)
    home, visitor = event.pairs()[0]
    results(event, stage, f"2026-01-10,{home},{visitor},21-7")
    rematch = f"2026-01-10,{home},{visitor},0-3"
    assert (
        "a correction, or a rematch?" in results(event, stage, rematch).json()["detail"]
    )
    results(event, stage, rematch, lookalikes="add")
    assert games(event) == [("2026-01-10", "21-7"), ("2026-01-10", "3-0")]


def test_a_fixture_can_be_the_other_half_of_a_doubleheader_or_a_corrected_date(event):
    stage = event.draw("open")

    def fixture(row, address="", **fields):
        text = f"Date,Time,Home,Visitor\n{row},T1,T2"
        return send(
            event, address, kind="fixtures", stage=stage.id, text=text, **fields
        ).json()

    fixture("2026-01-10,1 pm")
    [shown] = fixture("2027-01-10,1 pm", "preview/")["rows"]
    assert (shown["lookalike"], "Game 1 is also T1 vs. T2" in shown["text"]) == (
        True,
        True,
    )
    fixture("2027-01-10,1 pm", lookalikes="correct")
    assert fixture("2027-01-10,3 pm", "preview/")["rows"][0]["lookalike"]
    fixture("2027-01-10,3 pm", lookalikes="add")
    assert [f"{match.starts_at:%Y %H}" for match in event.matches()] == [
        "2027 18",
        "2027 20",
    ]


@pytest.mark.parametrize(
    ("table", "kind", "played"),
    [("schedule", "fixtures", False), ("results", "results", True)],
)
def test_an_export_with_playoffs_goes_back_in_and_changes_nothing(
    club, table, kind, played
):
    event = club.event(4)
    stage = event.draw("round_robin")
    event.draw(from_stage=stage, advance_per_pool=2)
    if played:
        event.play_out()
    spreadsheet = club.director.pages.get(
        f"/tournaments/{event.tournament.id}/export/{table}.csv"
    ).getvalue()
    done = send(
        event, kind=kind, stage=stage.id, text=spreadsheet.decode("utf-8-sig")
    ).json()
    assert (done["created"], done["updated"], done["unchanged"]) == (0, 0, 6)


def test_a_game_that_was_imported_twice_can_be_reset_and_removed(event):
    results(event, event.draw("open"), "2025-01-10,T1,T2,21-7\n2026-01-10,T1,T2,21-7")
    wrong, director = event.matches()[0], event.club.director
    director.api.post(f"matches/{wrong.id}/reset/", reason="It was imported twice")
    assert (
        f"/games/{wrong.id}/remove/"
        in director.pages.get(wrong.get_absolute_url()).text
    )
    director.pages.post(f"/games/{wrong.id}/remove/")
    assert games(event) == [("2026-01-10", "21-7")]
