"""A director who coaches leaves decisions about their own team to someone else."""

from uuid import uuid4

import pytest

from games.services.results.paper_results import enter_paper_results
from games.services.sheets.signatures import certify_sheet
from inspections.models import HeldUpload
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.rechecks import disqualify_figure, reinstate_figure
from inspections.services.station.tablets import revoke_tablet
from inspections.services.station.uploads import receive, review_uploads
from league.errors import Forbidden, Invalid
from tests.games.keeping import Keeper
from tests.support.tablets import start_shift


@pytest.fixture
def event(club):
    event = club.event(1)
    event.enter(club.director)
    return event


@pytest.fixture
def figure(event):
    return add_figure(event.actor, event[2], "12", uniform="dark")


def only_another_may(club, decide):
    with pytest.raises(Forbidden, match="your own case"):
        decide(club.director.actor)
    decide(club.commissioner.actor)


def test_certifying_their_own_game(club, event):
    event.draw()
    keep = Keeper(club.referee, event.game(1, 2))
    keep.finish(7, 14)
    only_another_may(
        club,
        lambda actor: certify_sheet(actor, keep.match, "The other coach has left."),
    )
    assert event.champion == "T2"


def test_letting_their_own_figure_back_in(club, event, figure):
    disqualify_figure(club.official.actor, figure, "A stretched arm")
    only_another_may(
        club, lambda actor: reinstate_figure(actor, figure, "Arm replaced")
    )
    assert not figure.verdict.barred


def test_accepting_their_own_figures_weight_from_a_revoked_tablet(club, event, figure):
    shift, _ = start_shift(event, club.official)
    revoke_tablet(event.actor, shift.tablet)
    weighing = {"figure": figure.id, "readings": {"weight_g": "3.30"}, "attested": True}
    receive(shift.actor, shift, event[2], uuid4(), weighing)
    held = list(HeldUpload.objects.all())
    only_another_may(
        club, lambda actor: review_uploads(actor, event.tournament, held, accept=True)
    )
    assert figure.verdict.status == "passed"


def test_in_a_club_a_playing_director_disputes_a_report_before_overruling_it(
    club, event
):
    club.league.save_checked(small_club=True)
    event.draw()
    event.win(1, 2, by=event.coaches[1])
    event.win(2, 1, by=club.director)
    game = event.game(1, 2)
    assert (game.status, game.result) == ("disputed", None)
    form = club.director.pages.get(f"{game.get_absolute_url()}score/")
    assert "This is your own game" in form.text
    event.win(2, 1, by=club.director)
    assert event.champion == "T2"


def test_in_a_club_a_playing_director_confirms_a_report_in_one_step(club, event):
    club.league.save_checked(small_club=True)
    event.draw()
    event.win(1, 2, by=event.coaches[1])
    event.win(1, 2, by=club.director)
    assert event.champion == "T1"


def test_in_a_club_no_shortcut_overrules_the_opponent_unawares(club, event):
    club.league.save_checked(small_club=True)
    event.draw()
    game = event.win(1, 2, by=event.coaches[1])
    with pytest.raises(Invalid, match="your own game, and it was reported as T1 14"):
        enter_paper_results(club.director.actor, event.tournament, "1 7 14")
    assert enter_paper_results(event.actor, event.tournament, "1 7 14", True) == [
        "Game 1: T1 7, T2 14 (a coach reported T1 14, T2 7)"
    ]

    event.win(2, 1, by=club.director)
    page = club.director.pages.get(game.get_absolute_url())
    assert page.text.count("Confirm this score") == 1
    own = game.reports.last()
    club.deputy.pages.post(f"{game.get_absolute_url()}confirm/", {"report": own.id})
    assert event.champion == "T2"
    assert "T1 14, T2 7" in event.coaches[1].pages.get(game.get_absolute_url()).text
