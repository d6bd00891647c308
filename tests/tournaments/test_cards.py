"""Sign-in cards. test_access.py tries every route with another tournament's card."""

import re
from types import SimpleNamespace

import pytest
from django.test import Client

from boardtime.dashboard.event_day.closing import close_event, reopen_event
from boardtime.privacy.merging import merge_people
from boardtime.privacy.unlinking import unlink_account
from inspections.services.rosters.rosters import fill_roster
from league.errors import Conflict
from league.models import Account
from league.rules.access import Role
from league.services.people.invitations import invite
from league.services.people.people import add_person
from tournaments.models import SignInCard
from tournaments.queries.cards import holders
from tournaments.services.announcements import announce
from tournaments.services.cards import make_cards, replace_card, revoke_cards
from tournaments.services.entries.entries import add_entry
from tournaments.services.roles import appoint, dismiss
from tournaments.services.tournaments import update_tournament


@pytest.fixture
def event(club):
    event = club.event(2)
    event.draw()
    return event


def card_of(event, person):
    make_cards(event.actor, event.tournament)
    return SignInCard.objects.get(tournament=event.tournament, person=person)


def scan(card, **options):
    phone = Client(**options)
    assert phone.post(card.path).status_code == 302
    return phone


def is_signed_in(phone):
    return phone.get("/api/v1/next-games/").status_code == 200


def post(phone, path, **fields):
    return phone.post(f"/api/v1/{path}", fields, content_type="application/json")


def test_coaches_with_no_account_report_and_confirm_a_score(club):
    event = club.event()
    coaches = [add_person(event.actor, club.league, name) for name in ("Ann", "Bo")]
    for coach in coaches:
        event.enter(SimpleNamespace(person=coach))
    event.draw()
    accounts = Account.objects.count()
    ann, bo = (scan(card_of(event, coach)) for coach in coaches)
    assert "Your next game" in ann.get("/").text

    path = f"matches/{event.game(1, 2).id}/result/"
    post(ann, path, home_score=14, visitor_score=7)
    assert event.champion is None
    assert "Confirm" in bo.get("/").text
    post(bo, path, home_score=14, visitor_score=7)
    assert event.champion == "T1"
    assert Account.objects.count() == accounts
    assert club.league.audit.filter(person=coaches[0], action="use_card").count() == 1


def test_a_scan_alone_signs_nobody_in_and_a_typed_code_does(event):
    card, phone = card_of(event, event.coaches[1].person), Client()
    assert "Sign in as Coach 1" in phone.get(card.path).text
    assert not is_signed_in(phone)
    wrong = card.code[:-1] + ("a" if card.code[-1] != "a" else "b")
    for code in (wrong, card.id[:12], "é" * 12, "%"):
        assert "No card has that code" in phone.post("/card/", {"code": code}).text
    [holder] = [h for h in holders(event.actor, event.tournament) if h.card == card]
    phone.post("/card/", {"code": holder.code})
    assert is_signed_in(phone)


def test_a_card_opens_neither_the_account_nor_the_coachs_other_events(club, event):
    coach = event.coaches[1]
    secret = club.event(name="Secret Cup", public=False)
    figure, *_ = fill_roster(secret.actor, secret.enter(coach))
    secret.enter()
    secret.draw()
    phone = scan(card_of(event, coach.person))
    assert "Secret Cup" in coach.pages.get("/").text
    assert "Secret Cup" not in phone.get("/").text
    assert phone.get(secret.tournament.get_absolute_url()).status_code == 404
    assert phone.get(f"/api/v1/figures/{figure.id}/").status_code == 404
    for page in ("/account/", "/account/tokens/"):
        assert "opens only its own tournament" in phone.get(page).text


def test_a_cardholder_is_told_about_their_own_event_alone(club, event):
    coach = event.coaches[1]
    other = club.event(name="Other Cup")
    other.enter(coach)
    announce(other.actor, other.tournament, "Other news.")
    announce(event.actor, event.tournament, "Lunch is at noon.")
    event.win(1, 2)
    event.win(2, 1, reason="It was typed backward.")
    phone = scan(card_of(event, coach.person))
    inbox = phone.get("/inbox/").text
    assert "Lunch is at noon." in inbox
    assert "It was typed backward." in inbox
    assert "Other news." not in inbox
    phone.post("/inbox/read/")
    assert phone.get("/api/v1/notifications/unread/").json() == {"unread": 0}
    assert coach.api.get("notifications/unread/")["unread"] > 0


def test_only_a_card_that_a_director_made_for_themselves_directs(club, event):
    day = f"/tournaments/{event.tournament.id}/day/"
    station = f"/api/v1/tournaments/{event.tournament.id}/station/"
    director, boss = club.director, club.commissioner
    make_cards(director.actor, event.tournament)
    handed_out = scan(card_of(event, boss.person))
    assert handed_out.get(day).status_code == 403
    assert handed_out.get(station).status_code == 200
    assert "Event day" not in handed_out.get(event.tournament.get_absolute_url()).text

    own = replace_card(boss.actor, card_of(event, boss.person))
    assert not is_signed_in(handed_out)
    phone = scan(own)
    assert phone.get(day).status_code == 200
    assert phone.get(f"/leagues/{club.league.id}/people/").status_code == 403
    for page in ("cards/", "cards/print/", "pack/"):
        text = director.pages.get(f"/tournaments/{event.tournament.id}/{page}").text
        assert own.code[4:8].upper() + "-" + own.code[8:].upper() not in text
    listed = director.api.get(f"tournaments/{event.tournament.id}/cards/")["results"]
    assert [(row["code"], row["url"]) for row in listed if row["id"] == own.id] == [
        ("", "")
    ]


def test_a_card_follows_its_holders_roles(club, event):
    person = add_person(event.actor, club.league, "Gus")
    held = appoint(event.actor, event.tournament, person, Role.OFFICIAL)
    phone = scan(card_of(event, person))
    station = f"/api/v1/tournaments/{event.tournament.id}/station/"
    assert phone.get(station).status_code == 200
    dismiss(event.actor, held)
    assert phone.get(station).status_code == 403


def test_cards_stop_while_the_event_is_closed_and_for_good_once_revoked(event):
    card = card_of(event, event.coaches[1].person)
    phone = scan(card)
    event.play_out()
    close_event(event.actor, event.tournament)
    assert not is_signed_in(phone)
    assert "See how it ended" in phone.get("/").text
    assert "See how it ended" in Client().post(card.path).text
    reopen_event(event.actor, event.tournament)
    assert is_signed_in(phone)
    revoke_cards(event.actor, event.tournament)
    assert "has been revoked" in phone.get("/account/sign-in/").text
    assert card_of(event, card.person).code != card.code
    assert not is_signed_in(phone)


def test_making_cards_again_adds_only_the_missing_and_the_pack_prints_them(club):
    event = club.event(2)
    first = {card.code for card in make_cards(event.actor, event.tournament)}
    add_entry(event.actor, event.tournament, "No Coach")
    event.enter()
    assert [str(c.person) for c in make_cards(event.actor, event.tournament)] == [
        "Coach 3"
    ]
    pack = club.commissioner.pages.get(f"/tournaments/{event.tournament.id}/pack/").text
    printed = re.findall(r'class="card-code">([\w-]+)', pack)
    # The commissioner's own would give whoever found the pack a director's rights.
    assert len(printed) == 3
    assert len(first & {code.replace("-", "").lower() for code in printed}) == 2


def test_signing_out_or_into_an_account_leaves_no_card_behind(event):
    card = card_of(event, event.coaches[1].person)
    phone = scan(card)
    phone.post("/account/sign-out/")
    assert not is_signed_in(phone)

    phone = scan(card)
    phone.force_login(event.coaches[2].account)
    assert "<h1>Coach 2</h1>" in phone.get("/").text
    assert not phone.cookies["card"].value
    phone.post(card.path)
    assert "<h1>Coach 1</h1>" in phone.get("/").text


def test_another_site_cannot_post_with_a_card(event):
    phone = Client(enforce_csrf_checks=True)
    phone.cookies["card"] = card_of(event, event.coaches[1].person).code
    path = f"matches/{event.game(1, 2).id}/result/"
    assert post(phone, path, home_score=1, visitor_score=0).status_code == 403


def test_a_merge_or_an_unlinking_ends_a_card(club, event):
    one, other = (event.coaches[seed].person for seed in (1, 2))
    phones = [scan(card_of(event, person)) for person in (one, other)]
    merge_people(event.actor, one, add_person(event.actor, club.league, "Coach One"))
    unlink_account(event.actor, other)
    assert [is_signed_in(phone) for phone in phones] == [False, False]


def test_a_cardholder_can_paste_a_roster_and_accept_an_invitation(club):
    event = club.event()
    ann = add_person(event.actor, club.league, "Ann")
    entry = event.enter(SimpleNamespace(person=ann))
    phone = scan(card_of(event, ann))
    preview = phone.post(f"/teams/{entry.id}/roster/import/", {"text": "72 dark"})
    digest = re.search(r'name="save" value="(\w+)"', preview.text)[1]
    phone.post(f"/teams/{entry.id}/roster/import/", {"text": "72 dark", "save": digest})
    assert entry.figures.count() == 1

    account = {"email": "ann@example.org", "password": "felt and foam"}
    phone.post(invite(event.actor, ann), account)
    assert phone.get("/account/").status_code == 200


def test_an_online_event_has_no_cards(club):
    event = club.event(2, rulebook="football_strategy")
    with pytest.raises(Conflict, match="in person"):
        make_cards(event.actor, event.tournament)


def test_cards_stop_if_the_event_becomes_an_online_one(club):
    event = club.event(2)
    card = card_of(event, event.coaches[1].person)
    phone = scan(card)
    update_tournament(event.actor, event.tournament, rulebook="football_strategy")
    assert not is_signed_in(phone)
    assert Client().post(card.path).status_code == 404


def test_a_card_is_offered_first_only_over_a_halls_wifi(client, settings, db):
    def offers_card_first(host):
        return "Use my card" in client.get("/account/sign-in/", HTTP_HOST=host).text

    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    assert offers_card_first("192.168.1.20:8000")
    assert not offers_card_first("127.0.0.1:8000")
    settings.PUBLIC_URL = "https://league.example.org"
    assert not offers_card_first("league.example.org")


def test_crew_with_cards_are_led_to_their_screens(club):
    event = club.event(2, inspection_required=True)
    event.draw()
    official, referee = club.official.person, club.referee.person
    assert "2 teams are not weighed in." in scan(card_of(event, official)).get("/").text
    page = scan(card_of(event, referee)).get(event.game(1, 2).get_absolute_url())
    assert page.context["actions"].main.label == "Keep score live"
