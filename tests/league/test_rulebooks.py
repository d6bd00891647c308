from datetime import timedelta

import pytest
from django.utils import timezone

from inspections.services.rosters.rosters import add_figure
from league.errors import Conflict, Invalid
from league.models import Edition
from league.rules.rulebook import SETTINGS, BadRulebook, Base, Rulebook
from league.rules.rulebook.amendments import read_changes
from league.services.committee.committee import propose
from tests.games.keeping import HOME, Keeper
from tournaments.forms.committee import AdoptionForm
from tournaments.services.committee import adopt, cancel_edition
from tournaments.services.entries.attendance import withdraw


def test_a_tournament_pins_the_latest_edition_and_keeps_it(club):
    old = club.event().tournament
    Edition.objects.create(
        league=club.league,
        base=Base.ADVANCED,
        number=2,
        values={"player.weight_g": 3300},
    )
    new = club.event().tournament
    old.refresh_from_db()
    assert (
        old.rules.number("player.weight_g"),
        new.rules.number("player.weight_g"),
    ) == (3350, 3300)
    assert new.rules.number("roster.max_figures") == 53


def test_an_edition_never_changes(club):
    with pytest.raises(TypeError, match="never changed"):
        club.league.editions.first().save()


@pytest.mark.parametrize(
    "change", [{"player.mass": 1}, {"player.weight_g": "3.3"}, {"player.weight_g": -1}]
)
def test_an_amendment_must_fit_its_setting(change):
    with pytest.raises(BadRulebook):
        Rulebook.built_in(Base.ADVANCED).amended(change)


def test_football_strategy_events_have_no_inspection(club):
    made = club.commissioner.api.post(
        f"leagues/{club.league.id}/tournaments/",
        name="Online",
        rulebook="football_strategy",
    )
    assert made.json()["inspection_required"] is False


@pytest.mark.parametrize("base", Base)
def test_every_setting_reads_back_what_it_shows(base):
    for key, value in Rulebook.built_in(base).values.items():
        setting = SETTINGS[key]
        assert (
            setting.parse(value if setting.choices else setting.show(value).lower())
            == value
        )


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"player.mass": "3"}, "no setting"),
        ({"player.weight_g": "-3"}, "not a measurement"),
        ({"player.weight_g": "3.35"}, "Nothing would change"),
        ({"clock.quarter_minutes": "0"}, "cannot be zero"),
        ({"clock.quarter_minutes": "7.5"}, "whole number"),
        ({"overtime.rule": "coin"}, "one of"),
        ({"spot.kickoff": "120"}, "from 1 to 99"),
        ({"board.min_crossing_s": "10"}, "cannot be more than"),
        ({"roster.max_figures": "20"}, "would need 23"),
    ],
)
def test_an_amendment_that_makes_no_sense_says_why(typed, why):
    with pytest.raises(BadRulebook, match=why):
        read_changes(Rulebook.built_in(Base.ADVANCED), typed)


def amend(club, days, changes, **options):
    proposal = propose(
        club.committee.actor, club.league, "A change", "For the better", changes
    )
    starts_on = timezone.localdate(timezone=club.league.zone) + timedelta(days=days)
    return adopt(club.commissioner.actor, proposal, starts_on, **options)


def test_a_season_changes_over_on_the_day_and_the_past_keeps_its_edition(
    club, monkeypatch
):
    season, weekend = club.event(5), club.event(4)
    season.draw("round_robin", weekly=True)
    weekend.draw()
    weekend.win(1, 4)
    old, new = (
        add_figure(season.actor, season[1], number, uniform="dark")
        for number in ("12", "22")
    )
    amend(
        club,
        7,
        {"player.weight_g": "3.3", "points.touchdown": "5", "points.forfeit": "2"},
    )
    amend(club, 30, {"points.touchdown": "4"})
    season.weigh(old, "3.33")
    season.win(2, 3)
    withdraw(season.actor, season[5])
    begun, later = (
        Keeper(club.referee, season.game(1, 2)),
        Keeper(club.referee, season.game(3, 4)),
    )
    begun("start", HOME)

    next_week = timezone.now() + timedelta(days=8)
    monkeypatch.setattr(timezone, "now", lambda: next_week)
    later("start", HOME)
    for keep in (begun, later):
        keep("touchdown", HOME)
    assert (begun.score, later.score) == ((6, 0), (5, 0))
    assert (old.verdict.status, season.weigh(new, "3.33")) == ("passed", "failed")
    assert [figure.inspections.get().edition.number for figure in (old, new)] == [1, 2]
    assert (season.game(2, 3).edition.number, season.game(1, 3).edition.number) == (
        1,
        2,
    )
    withdraw(season.actor, season[4])
    assert [
        max(r.home_score, r.visitor_score)
        for r in (season.game(1, 5).result, season.game(1, 4).result)
    ] == [7, 2]
    weekend.tournament.refresh_from_db()
    assert weekend.tournament.edition_in_force.number == 1


def test_an_edition_begins_neither_in_the_past_nor_before_the_last(club):
    with pytest.raises(Invalid, match="cannot change in the past"):
        amend(club, -1, {"downs.count": "3"})
    with pytest.raises(Invalid, match="within a year"):
        amend(club, 3650, {"downs.count": "3"})
    amend(club, 7, {"downs.count": "3"})
    with pytest.raises(Invalid, match="edition 2 begins then"):
        amend(club, 3, {"downs.count": "5"})


def test_canceling_an_edition_to_come_makes_way_for_an_earlier_amendment(club, clock):
    season = club.event(2)
    far_off = amend(club, 300, {"player.weight_g": "3.3"})
    proposal, boss = far_off.proposal, club.commissioner
    next_year = club.event(1, starts_on=timezone.localdate() + timedelta(days=310))
    figure = add_figure(boss.actor, next_year[1], "12", uniform="dark")
    next_year.weigh(figure, "3.20")
    with pytest.raises(Invalid) as blocked:
        amend(club, 3, {"downs.count": "3"})

    assert boss.pages.post(blocked.value.way_out.url).status_code == 302
    sooner = amend(club, 3, {"downs.count": "3"})

    assert (sooner.number, sooner.previous.number) == (3, 1)
    assert figure.inspections.get().edition == far_off
    assert "has been canceled" in " ".join(season.coaches[1].notices("rules_amended"))
    clock.skip(days=320)
    for event in (season, next_year):
        event.tournament.refresh_from_db()
        assert [
            event.tournament.rules.number(key)
            for key in ("player.weight_g", "downs.count")
        ] == [3350, 3]
    again = adopt(boss.actor, proposal, timezone.localdate(timezone=club.league.zone))
    assert [again.rules.number(key) for key in ("player.weight_g", "downs.count")] == [
        3300,
        3,
    ]


def test_only_the_newest_edition_can_be_canceled_and_only_before_it_begins(club):
    begun, second, third = (amend(club, days, {}) for days in (0, 7, 14))
    with pytest.raises(Conflict, match="edition 4 builds on this one"):
        cancel_edition(club.commissioner.actor, second)
    for edition in (third, second):
        cancel_edition(club.commissioner.actor, edition)
    for edition, why in ((second, "canceled already"), (begun, "already begun")):
        with pytest.raises(Conflict, match=why):
            cancel_edition(club.commissioner.actor, edition)


def test_a_proposal_is_checked_again_when_it_is_adopted(club):
    stale = propose(
        club.committee.actor,
        club.league,
        "Slower",
        "Please",
        {"board.min_crossing_s": "8"},
    )
    amend(club, 0, {"board.crossing_s": "7"})
    with pytest.raises(Conflict, match="amended since"):
        adopt(
            club.commissioner.actor,
            stale,
            timezone.localdate(timezone=club.league.zone),
        )


def test_a_guideline_stays_in_later_editions(club, client):
    amend(club, 0, {})
    assert (
        "Guidelines"
        in client.get(amend(club, 0, {"downs.count": "3"}).get_absolute_url()).text
    )


def test_adopting_offers_the_first_day_that_it_would_accept(club):
    waiting = amend(club, 7, {})
    proposal = propose(club.committee.actor, club.league, "Another", "Please", {})
    assert (
        AdoptionForm(proposal)["starts_on"].initial
        == waiting.starts_at.astimezone(club.league.zone).date()
    )
