"""A page says what came of a step, and offers no button that can only be refused."""

import pytest
from django.urls import reverse

from games.models import Report
from games.services.online.arrangements import answer_proposal, propose_time
from tests.games.keeping import final_of
from tests.support.clock import from_now

FINAL = "The result is final."


def send(member, name, match, **fields):
    return member.pages.post(reverse(name, args=[match.id]), fields, follow=True).text


@pytest.mark.parametrize(
    ("name", "on_sheet"),
    [("result_enter", False), ("game_end", False), ("game_end", True)],
)
def test_a_coach_is_told_whether_their_score_waits_differs_or_is_final(
    club, name, on_sheet
):
    event, keep = final_of(club, rulebook="football_strategy")
    if on_sheet:
        keep("start", "home")
    for coach, points, said in (
        (1, 21, "not final until"),
        (2, 12, "a different one"),
        (2, 21, FINAL),
    ):
        assert said in send(
            event.coaches[coach], name, keep, home_score=points, visitor_score=7
        )


def test_only_the_last_signer_is_told_that_it_is_final_and_the_buttons_then_go(
    club,
):
    event, keep = final_of(club)
    keep.finish(21, 7)
    told = [
        send(coach, "sheet_sign", keep, refused="no")
        for coach in event.coaches.values()
    ]
    assert [FINAL in page for page in told] == [False, True]
    assert "Send my answer" not in send(
        event.coaches[1], "sheet_sign", keep, refused="yes"
    )
    late = send(club.director, "sheet_certify", keep, reason="From paper")
    assert (
        "already final" in late,
        "From paper" in late,
        "Certify as final" in late,
    ) == (True, True, False)
    assert (
        "Send my answer"
        in club.referee.pages.get(reverse("sheet_sign", args=[keep.id])).text
    )


def test_a_stale_confirmation_has_a_way_back_and_no_button(club):
    event, keep = final_of(club)
    home, visitor = event.coaches.values()
    for points in (12, 21):
        send(home, "result_enter", keep, home_score=points, visitor_score=7)
    old, new = Report.objects.order_by("home_score")
    page = send(visitor, "result_confirm", keep, report=old.id)
    assert (
        "has been changed" in page,
        "Confirm</button>" in page,
        "Go back</a>" in page,
    ) == (
        True,
        False,
        True,
    )
    assert (
        visitor.pages.get(reverse("result_confirm", args=[keep.id])).url
        == keep.match.get_absolute_url()
    )
    assert "not final until" in send(home, "result_confirm", keep, report=new.id)
    assert FINAL in send(visitor, "result_confirm", keep, report=new.id)


def test_any_confirmation_that_is_refused_loses_its_button(club):
    event, keep = final_of(club)
    proposal = propose_time(event.coaches[1].actor, keep.match, from_now(days=1))
    answer_proposal(event.coaches[1].actor, proposal, accept=False)
    page = send(event.coaches[2], "proposal_accept", proposal)
    assert ("Propose another" in page, "Accept</button>" in page) == (True, False)
