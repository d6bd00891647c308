import csv
import json

from boardtime.exports.forum import forum_text
from boardtime.records import records_of
from games.services.protests.protests import file_protest
from inspections.services.rosters.rosters import add_figure
from league.models import League
from league.models.records import kind_of
from league.services.people.invitations import invite
from league.services.people.people import add_person
from tests.support.club import Member
from tournaments.services.entries.entries import add_entry

HOSTILE = '=HYPERLINK("http://x","é, <b>")'
SHEETS = {
    "entries": "Team,Coach,Email,Seed,Division\n007,Zoë "
    "Marsh,zoe@example.org,2,1-2\n+Plus,@Dan,,1,East\n",
    "rosters": "Team,Number,Uniform,Kind,Position,Weight\n"
    "007,00,dark,,OT,3.3\n007,0,,kicker,,\n",
    "results": "Date,Home,Visitor,Score,Kind\n"
    "2026-01-03,007,+Plus,21-14,\n,+Plus,007,0-7,forfeit\n",
    "fixtures": "Date,Time,Home,Visitor,Week\n"
    "2027-03-14,19:30,007,+Plus,2\n,,007,+Plus,\n",
}


def download(member, path):
    reply = member.api.client.get(f"/api/v1/{path}", headers={"Accept": "text/csv"})
    assert reply.status_code == 200
    return reply.getvalue().decode()


def rows(member, event, table):
    text = download(member, f"tournaments/{event.tournament.id}/exports/{table}/")
    assert text.startswith("\ufeff")
    return list(csv.DictReader(text[1:].splitlines(keepends=True)))


def load(event, kind, text):
    stage = event.tournament.stages.first() or (
        kind != "entries" and event.draw("open")
    )
    fields = {"kind": kind, "text": text} | ({"stage": stage.id} if stage else {})
    reply = event.club.commissioner.api.post(
        f"tournaments/{event.tournament.id}/imports/", **fields
    )
    assert reply.status_code == 200, reply.content
    return reply.json()


def test_what_can_be_imported_round_trips(club):
    first, second = club.event(), club.event()
    for kind, text in SHEETS.items():
        load(first, kind, text)
    for kind in SHEETS:
        path = f"tournaments/{{}}/exports/{kind.replace('fixtures', 'schedule')}/"
        exported = download(club.commissioner, path.format(first.tournament.id))
        again = load(first, kind, exported)
        assert (again["created"], again["updated"]) == (0, 0), kind
        load(second, kind, exported)
        assert (
            download(club.commissioner, path.format(second.tournament.id)) == exported
        )


def test_peoples_text_is_never_a_formula_in_any_table_or_the_files_name(club):
    event = club.event(1, name=f"{HOSTILE}/..")
    entry = add_entry(event.actor, event.tournament, HOSTILE)
    figure = add_figure(event.actor, entry, "00", uniform="dark")
    event.weigh(figure, "3.41")
    club.official.api.post(
        f"figures/{figure.id}/waivers/",
        rule="weight_g",
        value="3.41",
        reason=f"{HOSTILE}\nmore",
    )
    event.draw("round_robin")
    match = event.win(1, 0, match=event.matches()[0])
    protest = file_protest(event.coaches[1].actor, match, HOSTILE)
    club.commissioner.api.post(
        f"protests/{protest.id}/rulings/", reason=HOSTILE, remedy={"type": "stands"}
    )
    for table in (
        "entries",
        "schedule",
        "results",
        "standings",
        "rosters",
        "readings",
        "waivers",
        "rulings",
        "audit",
    ):
        cells = [
            cell
            for row in rows(club.commissioner, event, table)
            for cell in row.values()
        ]
        assert any(HOSTILE in cell for cell in cells), table
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))], (
            table
        )
    assert (
        rows(club.commissioner, event, "readings")[0].items()
        >= {"Value": "3.41", "In order": "no"}.items()
    )
    header = Member().pages.get(
        f"/tournaments/{event.tournament.id}/export/results.csv"
    )["Content-Disposition"]
    assert "/" not in header


def test_the_public_gets_no_address_and_no_draft(club):
    event = club.event(2)
    stage = event.draw(publish=False)
    assert [row["Email"] for row in rows(Member(), event, "entries")] == ["", ""]
    assert (
        rows(Member(), event, "schedule"),
        len(rows(club.director, event, "schedule")),
    ) == ([], 1)
    assert club.director.pages.get(f"/stages/{stage.id}/embed/").status_code == 404


def test_only_the_embedded_page_may_be_framed_and_it_is_the_same_for_everyone(club):
    stage = club.event(4).draw()
    mine, theirs = (
        member.pages.get(f"/stages/{stage.id}/embed/")
        for member in (club.director, Member())
    )
    assert mine.content == theirs.content
    assert (
        "X-Frame-Options" in mine,
        "frame-ancestors *" in mine["Content-Security-Policy"],
    ) == (
        False,
        True,
    )
    assert Member().pages.get(f"/stages/{stage.id}/")["X-Frame-Options"] == "DENY"


def test_a_table_is_copied_as_text_in_columns(club):
    event = club.event(2)
    stage = event.draw("round_robin")
    event.win(2, 1, 21, 7)
    table = Member().api.get(f"stages/{stage.id}/sharing/")["text"].split("\n\n")[1]
    assert (
        table
        == "   Team  W  L  T  PF  PA\n1  T2    1  0  0  21   7\n2  T1    0  1  0   7 "
        " 21"
    )


def test_the_whole_league_holds_every_record_of_its_own_and_no_way_in(club):
    event, other = club.event(2), League.objects.get(id=club.outsider.person.league_id)
    event.draw()
    event.play_out()
    invite(event.actor, add_person(event.actor, club.league, "Invited"))
    text = download(club.commissioner, f"leagues/{club.league.id}/export/")
    tables = json.loads(text)["tables"]
    assert {kind_of(rows.model) for rows in records_of(club.league)} - set(tables) == {
        "committeeitem_invited",
        "claim",
        "notice",
        "pin",
        "presence",
    }
    for table in tables.values():
        for name, field in table["fields"].items():
            if target := field.get("of"):
                assert {row[name] for row in table["rows"]} <= {
                    None,
                    *(row["id"] for row in tables[target]["rows"]),
                }
    assert tables["result"]["rows"][0]["home_score"] == 14
    assert {"matter", "person"} <= set(tables["matter_invited"]["fields"])
    assert {"sheet", "matter"} <= set(tables)
    newest = tables["auditentry"]["rows"][0]
    assert newest["text"] == "Downloaded the whole league."
    assert newest["actor_name"] == club.commissioner.person.name
    assert other.id not in text
    assert "digest" not in tables["invitation"]["rows"][0]


def test_text_for_a_forum_says_when_it_leaves_games_out(club, monkeypatch):
    stage = club.event(4).draw("round_robin")
    assert "not listed" not in forum_text(stage)
    monkeypatch.setattr("boardtime.exports.forum.MOST_GAMES", 4)
    assert "2 earlier games are not listed." in forum_text(stage)
