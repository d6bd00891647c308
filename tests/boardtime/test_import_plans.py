"""An import is planned in memory, and takes the lock only to save."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.services.results.imports import import_results
from inspections.services.rosters.imports import import_rosters
from league.errors import Conflict
from league.models import Email
from league.services.imports import Import
from league.services.people.people import add_person
from tournaments.services import imports
from tournaments.services.draws.imports import import_fixtures
from tournaments.services.entries.entries import add_entry
from tournaments.services.entries.imports import import_entries

# The headings, and a row that differs with `n`.
SPREADSHEETS = {
    "entries": ("Team,Coach,Email", "Club {n},Boss {n},boss{n}@example.org"),
    "rosters": ("Team,Number,Uniform,Weight", "T{team},{n},dark,3.9"),
    "fixtures": ("Date,Home,Visitor", "2027-01-{n:02},T{team},T5"),
    "results": ("Date,Home,Visitor,Score", "2026-01-{n:02},T{team},T5,{n}-0"),
}


@pytest.fixture
def event(club):
    event = club.event(5, inspection_required=True)
    event.stage = event.draw("open")
    return event


def run(event, kind, numbers, **options):
    """What was imported, and the first word of each query that it took."""
    headings, row = SPREADSHEETS[kind]
    rows = [row.format(n=n, team=n % 4 + 1) for n in numbers]
    wanted = Import("\n".join([headings, *rows]), **options)
    actor = event.club.commissioner.actor
    with CaptureQueriesContext(connection) as queries:
        if kind == "entries":
            done = import_entries(actor, event.tournament, wanted)
        elif kind == "rosters":
            done = import_rosters(actor, event.tournament, wanted, inspected=True)
        elif kind == "fixtures":
            done = import_fixtures(actor, event.stage, wanted)
        else:
            done = import_results(actor, event.stage, wanted)
    return done, [query["sql"].lstrip("(").split()[0] for query in queries]


@pytest.mark.parametrize("kind", SPREADSHEETS)
def test_a_preview_only_reads_and_more_rows_take_no_more_queries(event, kind):
    run(event, kind, [1])
    _, few = run(event, kind, [1, 2], preview=True)
    shown, many = run(event, kind, range(1, 21), preview=True)
    assert (shown.created, shown.unchanged) == (19, 1)
    assert set(many) == {"SELECT"}
    assert len(many) == len(few)

    saved, queries = run(event, kind, range(1, 21), previewed=shown.digest)
    assert saved.lines == shown.lines
    assert len(queries) < len(many) + 20
    assert run(event, kind, range(1, 21), previewed=shown.digest)[0].unchanged == 20


def meanwhile(monkeypatch, change):
    """Has someone else make a change just after the import's first plan."""
    waiting = [change]
    check = imports.check_savable

    def check_and_be_overtaken(*arguments):
        check(*arguments)
        if waiting:
            waiting.pop()()

    monkeypatch.setattr(imports, "check_savable", check_and_be_overtaken)


def test_a_plan_that_is_overtaken_is_made_again(event, monkeypatch):
    meanwhile(monkeypatch, lambda: add_entry(event.actor, event.tournament, "Club 1"))
    done, _ = run(event, "entries", [1, 2])
    assert (done.created, done.updated) == (1, 1)


def test_a_person_who_joins_the_league_meanwhile_is_not_added_twice(event, monkeypatch):
    club = event.club
    actor = club.commissioner.actor
    meanwhile(monkeypatch, lambda: add_person(actor, club.league, "Boss 1"))
    run(event, "entries", [1])
    assert club.league.people.get(name="Boss 1").email == "boss1@example.org"


def test_an_overtaken_plan_must_still_be_what_was_previewed(event, monkeypatch):
    shown, _ = run(event, "entries", [1], preview=True)
    meanwhile(monkeypatch, lambda: add_entry(event.actor, event.tournament, "Club 1"))
    with pytest.raises(Conflict, match="nothing was saved"):
        run(event, "entries", [1], previewed=shown.digest)


def test_imported_inspections_are_audited_and_failures_are_told(event):
    run(event, "rosters", [4])
    [notice] = event.coaches[1].notices("figure_failed")
    assert "Dark 4 failed inspection" in str(notice)
    assert "Inspected Dark 4 of T1" in event.club.league.audit.first().text


def test_a_row_with_two_bad_cells_counts_once(event):
    text = "Team,Seed,Email\nOwls,first,nobody"
    shown = import_entries(event.actor, event.tournament, Import(text, preview=True))
    [problem] = shown.problems
    assert "“first”" in problem
    assert "“nobody”" in problem


def test_a_season_comes_in_from_its_one_spreadsheet(club):
    event = club.event()
    season = Import("Winner,Loser,Score\nKings,Owls,21-7\nMoles,Kings,3-0")
    assert import_entries(event.actor, event.tournament, season).created == 3
    stage = event.draw("open")
    assert import_results(event.actor, stage, season).created == 2
    assert list(event.table(stage)) == ["Moles", "Kings", "Owls"]


def test_figures_and_inspections_are_numbered_in_the_order_that_they_came(event):
    run(event, "rosters", [4, 8])
    run(event, "rosters", [12])
    first, second, third = event[1].figures.all()
    assert first.sequence < second.sequence < second.inspections.get().sequence
    assert second.inspections.get().sequence < third.sequence


def test_mail_reaches_the_addresses_that_the_import_itself_gives(event, settings):
    settings.MAIL_ENABLED = True
    add_person(event.club.commissioner.actor, event.club.league, "Boss 1")
    run(event, "entries", [1, 2])
    mail = Email.objects.filter(to__startswith="boss", notice__kind="entered")
    assert {each.to for each in mail} == {"boss1@example.org", "boss2@example.org"}
