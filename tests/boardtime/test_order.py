"""What came later is decided by a sequence, so it holds while the server's clock runs
backward.
"""

import re
from datetime import UTC, datetime, timedelta
from importlib import import_module
from pathlib import Path
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection, migrations, models
from django.db.migrations.state import ProjectState

from games.queries.sheets.live import game_on
from games.services.protests.protests import file_protest
from inspections.queries.rosters.summaries import summaries
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.inspections import inspect_figure
from league.errors import Conflict
from league.migrations._sequences import AddSequences
from league.models import Notice
from tests.games.keeping import HOME, Keeper, final_of
from tests.games.test_remedies import rule
from tests.league.test_rulebooks import amend
from tournaments.models import Board, Match, Result
from tournaments.services.committee import cancel_edition

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _backward(clock):
    clock.run_backward()


def test_nothing_is_sorted_or_compared_by_when_it_was_made():
    by_time = re.compile(
        r"(order(ing|_by)|key=|latest\(|earliest\().*created_at|created_at.*[<>=].*created_at"
    )
    folders = ("boardtime", "games", "inspections", "league", "tournaments")
    sources = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    found = [
        f"{file.name}: {line.strip()}"
        for file in sources
        for line in file.read_text().splitlines()
        if by_time.search(line) and file.parent.name != "migrations"
    ]
    assert found == []


@pytest.mark.parametrize(("bulk", "queries"), [(3, 1), (60, 2)])
def test_rows_keep_the_order_in_which_they_were_saved(
    club, django_assert_num_queries, bulk, queries
):
    tournament = club.event().tournament
    first, *middle, last = boards = [
        Board(tournament=tournament, name=str(n)) for n in range(bulk + 2)
    ]
    first.save()
    with django_assert_num_queries(queries) as made:
        Board.objects.bulk_create(middle)
    assert sum(query["sql"].count("MAX(sequence)") for query in made) <= 3
    with django_assert_num_queries(1):
        last.save()
    first.save()
    assert list(tournament.boards.all()) == boards
    assert first.sequence < last.sequence
    assert first.created_at > last.created_at


def test_a_withdrawn_report_stays_withdrawn(club):
    event = club.event(2)
    event.draw()
    event.win(2, 1, by=event.coaches[1])
    event.win(1, 2, by=event.coaches[1])
    event.win(2, 1, by=event.coaches[2])
    assert event.game(1, 2).status == "disputed"


def test_play_on_a_sheet_ends_earlier_reports_and_no_later_one(club):
    event, keep = final_of(club)
    event.win(1, 2, by=event.coaches[1])
    keep("void", target=keep("start", HOME))
    event.win(1, 2, by=event.coaches[2])
    assert keep.match.status == "reported"
    event.win(1, 2, by=event.coaches[1])
    assert keep.match.status == "final"


def test_the_last_reading_stands_and_an_undo_takes_back_only_its_own_notice(club):
    event = club.event(1, inspection_required=True)
    figure = add_figure(event.actor, event[1], "12", uniform="dark")
    for grams, status in (("3.41", "failed"), ("3.30", "passed"), ("3.42", "failed")):
        assert event.weigh(figure, grams) == status
        assert len(summaries([event[1]])[event[1].id].failures) == (status == "failed")
    told = event.coaches[1].notices("figure_failed")
    assert ["3.42" in text for text in told] == [True, False]
    typo = inspect_figure(event.actor, figure, uuid4(), {"weight_g": "3.82"})
    inspect_figure(event.actor, figure, uuid4(), {}, undoes=typo.client_id)
    assert event.coaches[1].notices("figure_failed") == told

    figure.team_figure.save_checked(number="13")
    assert summaries([event[1]])[event[1].id].failures[0].name == "Dark 13"


def test_only_a_correction_made_after_a_ruling_answers_it(club):
    event, keep = final_of(club)
    keep("start", HOME)
    keep("void", target=keep("field_goal", HOME))
    kick = keep("field_goal", HOME)
    keep("suspend")
    rule(
        file_protest(event.coaches[2].actor, keep.match, "It was wide", call=True),
        club,
        "overturn",
    )
    assert "Correct the sheet" in club.referee.pages.get("/").text
    keep("void", target=kick)
    assert "Correct the sheet" not in club.referee.pages.get("/").text


def test_a_scoreboard_follows_the_game_that_kicked_off_last(club):
    event = club.event(4)
    event.draw()
    games = [event.game(1, 4), event.game(2, 3)]
    for game in games:
        Keeper(club.referee, game)("start", HOME)
    board = Board.objects.create(tournament=event.tournament, name="Only")
    Match.objects.filter(status="live").update(board=board)
    assert game_on(board) == games[1]


def test_an_edition_that_has_begun_stays_in_force_and_each_game_keeps_its_own(club):
    season = club.event(4)
    season.draw("round_robin", weekly=True)
    season.win(1, 2)
    editions = [amend(club, 0, {"downs.count": count}) for count in ("3", "5")]
    season.tournament.refresh_from_db()
    assert season.tournament.rules.number("downs.count") == 5
    season.win(3, 4)
    assert (season.game(1, 2).edition.number, season.game(3, 4).edition) == (
        1,
        editions[1],
    )
    with pytest.raises(Conflict, match="already begun"):
        cancel_edition(club.commissioner.actor, editions[1])


def test_an_upgrade_gives_old_results_their_editions_and_old_notices_their_causes(
    club, monkeypatch
):
    monkeypatch.undo()
    season = club.event(4, inspection_required=False)
    season.draw("round_robin", weekly=True)
    figure = add_figure(season.actor, season[1], "12", uniform="dark")
    for loser, grams in ((2, "3.41"), (3, "3.42"), (4, "3.43")):
        season.win(1, loser)
        season.weigh(figure, grams)
        amend(club, 0, {"downs.count": str(loser + 3)})
    Result.objects.update(edition_number=1)
    Notice.objects.update(cause_id="")
    import_module("tournaments.migrations.0004_sequences").note_editions(apps, None)
    import_module("inspections.migrations.0003_sequences").note_causes(apps, None)
    assert [result.edition_number for result in Result.objects.all()] == [1, 2, 3]
    causes = (
        Notice.objects.filter(kind="figure_failed")
        .reverse()
        .values_list("cause_id", flat=True)
    )
    assert list(causes) == [record.id for record in figure.inspections.all()]


def test_an_upgrade_keeps_the_order_within_tables_and_between_them(transactional_db):
    fields = [
        ("id", models.CharField(primary_key=True, max_length=1)),
        ("created_at", models.DateTimeField()),
    ]
    noon, hour = datetime(2026, 5, 1, 12, tzinfo=UTC), timedelta(hours=1)

    def apply(state, *operations):
        migration = migrations.Migration("step", "old")
        migration.operations = operations
        with connection.schema_editor() as editor:
            return migration.apply(state, editor)

    state = apply(
        ProjectState(),
        migrations.CreateModel("Play", fields, {"ordering": ["created_at", "id"]}),
        migrations.CreateModel("Post", fields, {"ordering": ["-created_at", "id"]}),
    )
    for name, times in (
        ("Play", (noon + 2 * hour, noon, noon)),
        ("Post", (noon - hour, noon + hour, noon + hour)),
    ):
        for id, time in zip("abc", times, strict=True):
            state.apps.get_model("old", name).objects.create(id=id, created_at=time)
    state = apply(state, AddSequences("play", "post"))
    plays, posts = (
        state.apps.get_model("old", name).objects for name in ("Play", "Post")
    )
    found = [list(rows.values_list("id", "sequence")) for rows in (plays, posts)]
    apply(state, migrations.DeleteModel("Play"), migrations.DeleteModel("Post"))
    assert found == [[("b", 2), ("c", 3), ("a", 6)], [("b", 5), ("c", 4), ("a", 1)]]
