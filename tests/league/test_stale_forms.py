"""A form that was opened earlier never undoes a newer change."""

from datetime import date
from urllib.parse import parse_qs

import pytest
from django import forms
from django.urls import reverse

from league.errors import Conflict, WayOut
from league.forms import stale
from league.rules.access import Role
from league.services.people.roles import set_roles
from league.views import forms as form_views
from tests.support.forms import OpenForm
from tests.support.scene import LISTS, Scene
from tests.support.scheduled_event import ScheduledEvent
from tournaments.models import Move
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.tournaments import update_tournament

CHANGED = "something changed while you had this page open"


def roles_of(member):
    return sorted(member.person.league_roles.values_list("role", flat=True))


def settings_form(event):
    return OpenForm(
        event.club.commissioner,
        reverse("tournament_settings", args=[event.tournament.id]),
    )


def test_saving_an_email_in_an_older_tab_does_not_give_a_role_back(club):
    referee = club.referee
    older = OpenForm(club.commissioner, f"/people/{referee.person.id}/")
    set_roles(club.commissioner.actor, referee.person, [])

    again = older.send(email="new@example.org", roles=["referee", "official"])
    assert "“Roles” no longer includes “Referee: enters scores”." in again.errors
    assert roles_of(referee) == []

    assert again.send() is None
    referee.person.refresh_from_db()
    assert (referee.person.email, roles_of(referee)) == (
        "new@example.org",
        ["official"],
    )


def test_a_role_given_meanwhile_is_kept(club):
    member = club.member("Pat")
    older = OpenForm(club.commissioner, f"/people/{member.person.id}/")
    set_roles(club.commissioner.actor, member.person, [Role.TIMEKEEPER])
    again = older.send(name="Pat Lee")
    assert "“Roles” now includes “Timekeeper: keeps the clock”." in again.errors
    assert again.send() is None
    assert roles_of(member) == ["timekeeper"]


def test_each_change_is_named_and_only_a_field_that_both_changed_takes_the_later_value(
    club,
):
    event = club.event(venue="Armory", cap=8)
    older = settings_form(event)
    changes = {
        "name": "Theirs",
        "venue": "",
        "public": False,
        "starts_on": date(2031, 2, 6),
    }
    update_tournament(event.actor, event.tournament, **changes)

    again = older.send(name="Mine", cap="16")
    assert (
        "is now “Theirs”. You changed it too, and saving again will use yours."
        in again.errors
    )
    for words in ("is now empty.", "is now unchecked.", "is now Feb 6, 2031."):
        assert words in again.errors

    assert again.send() is None
    event.tournament.refresh_from_db()
    saved = {name: getattr(event.tournament, name) for name in (*changes, "cap")}
    assert saved == changes | {"name": "Mine", "cap": 16}


def test_a_further_change_is_caught_too_and_so_is_one_made_before_a_typo(club):
    event = club.event()
    older = settings_form(event)
    update_tournament(event.actor, event.tournament, venue="Armory")
    mistyped = older.send(cap="many")
    again = mistyped.send(cap="8")
    assert "“Armory”" in again.errors
    update_tournament(event.actor, event.tournament, venue="Library")
    assert "“Library”" in again.send().errors


def test_nothing_is_asked_when_nothing_would_be_undone(club):
    event = club.event()
    older = settings_form(event)
    update_tournament(event.actor, event.tournament, venue="Armory")
    assert older.send(venue="Armory", name="Fall Open") is None


def test_a_form_that_shows_a_preview_first_is_still_guarded(club):
    stage = club.event(4).draw("round_robin")
    address = reverse("stage_table_settings", args=[stage.id])
    older = OpenForm(club.commissioner, address)
    club.commissioner.api.patch(f"stages/{stage.id}/", name="Pools")
    page = older.send(difference_cap="21")
    for _ in range(4):
        page = page and page.send(previewed=page.reply.context["preview"].digest)
    stage.refresh_from_db()
    assert (page, stage.name, stage.difference_cap) == (None, "Pools", 21)


def test_a_list_of_games_asks_only_about_a_game_that_both_people_moved(club):
    hall = ScheduledEvent(club, 4, 3)
    first, second, _ = hall.event.matches()
    north, south, east = hall.boards
    tabs = [
        OpenForm(club.commissioner, reverse("places", args=[hall.tournament.id]))
        for _ in range(3)
    ]
    assert tabs[0].send(**{f"board_{first.id}": north.id}) is None
    assert tabs[1].send(**{f"board_{second.id}": south.id}) is None
    assert f"is now “{north}”" in tabs[2].send(**{f"board_{first.id}": east.id}).errors
    assert [move.board for move in Move.objects.all()] == [north, south]


def test_a_double_click_is_no_newer_change(club):
    event = club.event(4)
    draw = OpenForm(
        club.commissioner, reverse("stage_draw", args=[event.tournament.id])
    )
    assert [draw.send(format="round_robin") for _ in range(2)] == [None, None]
    assert event.tournament.stages.count() == 1


def test_a_change_saved_just_before_the_transaction_begins_is_caught(club, monkeypatch):
    event, taking_turns = club.event(), form_views.taking_turns
    older = settings_form(event)

    def after_another_save(address):
        update_tournament(event.actor, event.tournament, venue="Armory")
        return taking_turns(address)

    monkeypatch.setattr(form_views, "taking_turns", after_another_save)
    assert "“Armory”" in older.send(name="Mine").errors


def test_a_first_kickoff_suggested_by_the_clock_is_no_change(club, clock):
    event = club.event(2, starts_on=date(2020, 1, 1))
    event.draw()
    add_boards(event.actor, event.tournament, 1)
    older = OpenForm(
        club.commissioner, reverse("schedule_plan", args=[event.tournament.id])
    )
    clock.skip(minutes=20)
    again = older.send()
    assert again is None or CHANGED not in again.errors


def test_hidden_values_and_those_given_as_functions_are_not_compared():
    class Example(forms.Form):
        token = forms.CharField(widget=forms.HiddenInput, initial="random")
        day = forms.DateField(initial=date.today)
        name = forms.CharField(initial="Larks")

    assert parse_qs(stale.opened_with(Example())) == {"name": ["Larks"]}


def test_a_refusal_links_to_its_way_out():
    form = forms.Form({})
    form_views.show_refusal(
        form, Conflict("It is drawn.", way_out=WayOut("Discard the draw", "/discard/"))
    )
    assert '<a href="/discard/">Discard the draw</a>' in str(form)


@pytest.mark.parametrize("name", LISTS)
def test_every_form_with_initial_values_carries_them_as_a_browser_would_post_them(
    club, name
):
    scene, unguarded = Scene(club, LISTS[name]), []
    for route, call in LISTS[name].ROUTES.items():
        method, _, pattern = route.partition(" ")
        if (
            method != "GET"
            or f"POST {pattern}" not in LISTS[name].ROUTES
            or pattern.startswith("api/")
        ):
            continue
        caller = "commissioner" if "commissioner" in call.allowed else min(call.allowed)
        page = OpenForm(scene.callers[caller], scene.address(pattern, call))
        form = page.reply.context and page.reply.context.get("form")
        if not (
            page.values
            and isinstance(form, forms.BaseForm)
            and stale.has_initial_values(form)
        ):
            continue
        if stale.OPENED_WITH not in page.values:
            unguarded.append(route)
            continue
        for field, opened in parse_qs(page.values[stale.OPENED_WITH][0]).items():
            sent = sorted(
                text.replace("\r\n", "\n").strip()
                for text in page.values.get(field, opened)
            )
            if sent != opened:
                unguarded.append(
                    f"{route}: {field} opened with {opened}, and posts {sent}"
                )
    assert unguarded == []
