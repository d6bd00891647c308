"""What follows from a ruling on a game that is still being played, and from undoing
one.
"""

import pytest
from django.urls import reverse

from boardtime.dashboard.event_day.closing import close_event
from games.services.protests.protests import file_protest
from games.services.protests.rulings import rule_on
from games.services.results.results import reset_game
from tests.games.keeping import HOME, VISITOR, final_of
from tests.support.clock import from_now
from tournaments.queries.messages import groups
from tournaments.queries.scheduling.under_way import under_way

FORFEIT, REPLAY = ("forfeit", {"forfeited_by": "home"}), ("replay", {})


def rule(protest, club, remedy, **terms):
    protest.refresh_from_db()
    standing = protest.rulings.last()
    return rule_on(
        club.commissioner.actor,
        protest,
        "Because",
        remedy,
        supersedes=standing and standing.id,
        **terms,
    )


@pytest.mark.parametrize(
    "undone", [[FORFEIT], [REPLAY], [REPLAY, FORFEIT], [FORFEIT, REPLAY]]
)
def test_undoing_remedies_gives_back_a_live_game_with_its_sheet(club, undone):
    event, keep = final_of(club)
    keep("start", HOME)
    keep("field_goal", HOME)
    protest = file_protest(event.coaches[2].actor, keep.match, "Metal")
    for remedy, terms in undone:
        rule(protest, club, remedy, **terms)
        if remedy == "replay":
            keep("start", VISITOR)
    rule(protest, club, "suspend", side="home", until=from_now(days=3).date())
    assert (keep.match.status, keep.score, event.champion) == ("live", (3, 0), None)
    assert (
        len(
            next(
                g for g in groups(event.actor, event.tournament) if g.key == "unplayed"
            ).people
        )
        == 2
    )
    reset_game(event.actor, keep.match, "Afresh")
    assert keep.sheet.log() == []


def test_a_finished_sheet_is_not_under_way_again_when_its_replay_is_undone(club):
    event, keep = final_of(club)
    keep.finish()
    protest = file_protest(event.coaches[2].actor, keep.match, "Metal")
    rule(protest, club, "replay")
    rule(protest, club, "stands")
    assert (keep.match.status, keep.score) == ("live", (14, 7))
    assert under_way(event.tournament, from_now()) == set()


def test_a_suspended_coach_is_told_at_home_and_is_offered_no_score_to_report(club):
    event, keep = final_of(club)
    protest, pages = (
        file_protest(event.coaches[2].actor, keep.match, "Rude"),
        event.coaches[1].pages,
    )
    rule(protest, club, "suspend", side="home", until=from_now(days=3).date())
    assert "Coach 1 is suspended through" in pages.get("/").text
    assert "Report the score" not in pages.get(keep.match.get_absolute_url()).text


def test_an_overturned_call_is_the_referees_task_until_the_sheet_is_corrected(club):
    event, keep = final_of(club)
    keep("start", HOME)
    kick = keep("field_goal", HOME)
    keep("suspend")
    protest = file_protest(event.coaches[2].actor, keep.match, "It was wide", call=True)
    rule(protest, club, "overturn")
    assert "Correct the sheet" in club.referee.pages.get("/").text
    keep("void", target=kick)
    rule(protest, club, "uphold")
    assert "Correct the sheet" not in club.referee.pages.get("/").text


def test_a_protest_in_a_closed_event_leads_to_reopening_it(club):
    event, _ = final_of(club)
    protest = file_protest(event.coaches[2].actor, event.win(1, 2), "Metal")
    rule(protest, club, "stands")
    close_event(event.actor, event.tournament)
    reopen = reverse("event_reopen", args=[event.tournament.id])
    assert reopen in club.commissioner.pages.get(protest.get_absolute_url()).text
