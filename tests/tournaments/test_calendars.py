import re
from datetime import UTC, datetime

from django.test import Client
from icalendar import Calendar

from league.models import CalendarFeed
from tests.support.clock import from_now
from tournaments.services.entries.entries import update_entry
from tournaments.services.play_by import set_play_by
from tournaments.services.scheduling.duties import assign_crew
from tournaments.services.scheduling.schedules import place_match

NINE = datetime(2099, 2, 6, 14, tzinfo=UTC)


def feed(member):
    return member.api.post("calendar/").json()["url"]


def events(address):
    return Calendar.from_ical(Client().get(address).content).events


def test_a_feed_holds_ones_own_games_and_names_stay_text(club):
    event = club.event(4, venue="Hall; 2, East\\West")
    update_entry(event.actor, event[1], name="<b>A</b>, B\r\nEND:VEVENT")
    event.draw()
    own, other = event.matches(round=1)
    for match in (own, other):
        place_match(event.actor, match, starts_at=NINE)
    [game] = events(address := feed(event.coaches[1]))
    assert game["summary"] == "Game 1 (<b>A</b>, B END:VEVENT vs. T4), Open"
    assert (game["location"], game.start) == ("Hall; 2, East\\West", NINE)
    set_play_by(event.actor, own, from_now(days=3))
    assert [each["summary"][:7] for each in events(address)] == ["Game 1 ", "Play by"]
    assign_crew(event.actor, other, referee=club.referee.person)
    assert [each["summary"] for each in events(feed(club.referee))] == [
        "Game 2 (T2 vs. T3), Open"
    ]


def test_a_draft_is_left_out_and_an_address_can_be_replaced_or_turned_off(club):
    event = club.event(2)
    event.draw(publish=False)
    place_match(event.actor, event.game(1, 2), starts_at=NINE)
    coach = event.coaches[1]
    old, new = feed(coach), feed(coach)
    assert (Client().get(old).status_code, events(new)) == (404, [])
    coach.pages.post("/account/calendar/off/")
    assert Client().get(new).status_code == 404


def test_the_page_keeps_showing_the_address_until_it_is_replaced_on_purpose(club):
    pages = club.commissioner.pages

    def shown(reply):
        return re.search(r'id="link" value="([^"]+)"', reply.text)[1]

    link = shown(pages.post("/account/calendar/", follow=True))
    assert shown(pages.post("/account/calendar/", follow=True)) == link
    assert shown(pages.get("/account/calendar/")) == link
    assert events(link) == []
    sent_twice = {"csrfmiddlewaretoken": "same"}
    new, again = (
        shown(pages.post("/account/calendar/new/", sent_twice, follow=True))
        for _ in range(2)
    )
    assert (Client().get(link).status_code, events(new), again) == (404, [], new)


def test_an_address_from_an_earlier_release_outlasts_the_page(club):
    token = CalendarFeed.issue(account=club.commissioner.account)
    assert (
        "You have an address"
        in club.commissioner.pages.post("/account/calendar/", follow=True).text
    )
    assert events(f"/calendars/{token}/games.ics") == []
