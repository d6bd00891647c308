from datetime import timedelta
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from inspections.models import HeldUpload, Pin, Shift, Tablet
from inspections.queries.station.tablets import paired_tablet
from inspections.services.rosters.rosters import add_figure
from inspections.services.station import tablets
from inspections.services.station.uploads import review_uploads
from league.errors import Forbidden, NotFound
from tests.support.club import Api
from tests.support.tablets import pairing_token, start_shift


@pytest.fixture
def event(club):
    return club.event(1, inspection_required=True)


@pytest.fixture
def figure(event):
    return add_figure(event.actor, event[1], "12", uniform="dark")


def at_tablet(event, official):
    api = Api(None)
    api.client = Client(
        headers={"Authorization": f"Bearer {start_shift(event, official)[1]}"}
    )
    return api


def weigh(api, figure, id=None, **more):
    path = f"entries/{figure.entry_id}/station/inspections/"
    return api.post(
        path,
        id=id or uuid4(),
        figure=figure.id,
        readings={"weight_g": "3.3"},
        attested=True,
        **more,
    )


def test_a_pairing_link_works_once_and_not_for_long(event):
    used, old = pairing_token(event), pairing_token(event, "Old")
    assert paired_tablet(used) is None
    tablets.pair(used)
    Tablet.objects.filter(name="Old").update(
        created_at=timezone.now() - timedelta(minutes=16)
    )
    for token in (used, old):
        with pytest.raises(NotFound):
            tablets.pair(token)


def test_even_a_commissioners_pin_opens_only_this_station(club, event, figure):
    api, other = at_tablet(event, club.commissioner), club.event(1)
    assert weigh(api, figure).json()["figures"][0]["status"] == "passed"
    assert (
        weigh(api, add_figure(other.actor, other[1], "12", uniform="dark")).status_code
        == 403
    )
    for path in (
        f"tournaments/{other.tournament.id}/station/",
        f"figures/{figure.id}/",
        "notifications/",
    ):
        assert api.send("get", path).status_code == 403


def test_nobody_inspects_their_own_team_by_pin_outside_a_small_club(club, event):
    own = add_figure(event.actor, event.enter(club.official), "12", uniform="dark")
    api = at_tablet(event, club.official)
    assert "your own case" in weigh(api, own).json()["detail"]
    club.league.save_checked(small_club=True)
    assert weigh(api, own).status_code == 201


def test_five_wrong_pins_lock_that_official_for_a_while(club, event):
    tablet, person = (
        start_shift(event, club.official)[0].tablet,
        club.official.person.id,
    )
    for _ in range(5):
        with pytest.raises(Forbidden, match="not the PIN"):
            tablets.unlock(tablet, person, "0000")
    with pytest.raises(Forbidden, match="Too many wrong"):
        tablets.unlock(tablet, person, "2468")
    Pin.objects.update(locked_until=timezone.now())
    assert Shift.current(tablets.unlock(tablet, person, "2468"))


def test_a_shift_ends_after_a_day_or_with_a_new_pin(club, event, figure):
    api = at_tablet(event, club.official)
    Shift.objects.update(created_at=timezone.now() - timedelta(hours=25))
    assert weigh(api, figure).status_code == 401
    api = at_tablet(event, club.official)
    tablets.set_pin(event.actor, event.tournament, club.official.person, "9753")
    assert weigh(api, figure).status_code == 401


def test_an_official_cannot_set_anothers_pin(club, event):
    with pytest.raises(Forbidden):
        tablets.set_pin(
            club.official.actor, event.tournament, club.director.person, "1234"
        )


@pytest.mark.parametrize(("accept", "status"), [(True, "passed"), (False, "unchecked")])
def test_a_revoked_tablets_work_waits_for_the_director(
    club, event, figure, accept, status
):
    api, director, id = at_tablet(event, club.official), club.director, uuid4()
    tablet = tablets.revoke_tablet(director.actor, Tablet.objects.get())
    assert [weigh(api, figure, id).json() for _ in range(2)] == [
        {"held": True, "figures": []}
    ] * 2
    assert (figure.verdict.status, len(director.notices("uploads_held"))) == (
        "unchecked",
        1,
    )
    assert (
        api.send("get", f"tournaments/{event.tournament.id}/station/").status_code
        == 403
    )
    with pytest.raises(Forbidden, match="revoked"):
        tablets.unlock(tablet, club.official.person.id, "2468")

    review_uploads(director.actor, event.tournament, [HeldUpload.objects.get()], accept)
    assert figure.verdict.status == status
    assert [record.inspector for record in figure.inspections.all()] == [
        club.official.person
    ] * accept


def test_the_station_loads_in_as_many_queries_for_any_roster(
    club, event, django_assert_max_num_queries
):
    event.clear(1)
    api = club.official.api
    with django_assert_max_num_queries(30):
        assert (
            len(
                api.get(f"tournaments/{event.tournament.id}/station/")["teams"][0][
                    "figures"
                ]
            )
            == 23
        )


@pytest.mark.parametrize("uploads_first", [True, False])
def test_a_file_does_not_carry_a_revoked_tablets_work_past_the_director(
    club, event, figure, uploads_first
):
    lost, id = at_tablet(event, club.official), uuid4()
    tablet = tablets.revoke_tablet(event.actor, Tablet.objects.get())
    if uploads_first:
        weigh(lost, figure, id)
    origin = {} if uploads_first else {"tablet": tablet.name}
    for api in (at_tablet(event, club.official), club.official.api):
        assert weigh(api, figure, id, **origin).json()["held"]
    review_uploads(event.actor, event.tournament, [HeldUpload.objects.get()], False)
    assert weigh(club.official.api, figure, id).json()["held"]
    assert figure.verdict.status == "unchecked"


def test_two_tablets_never_share_a_name(club, event):
    pairing_token(event)
    tablets.pair(pairing_token(event))
    page = club.official.pages.post(
        f"/tournaments/{event.tournament.id}/tablets/", {"name": "scale 1"}
    )
    assert "already has a tablet called" in page.text
    assert Tablet.objects.count() == 1
