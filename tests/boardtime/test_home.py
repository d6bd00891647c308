import pytest

from boardtime.demo.build import build_demo
from boardtime.demo.cast import CAST, address_of
from league.models import Account


def test_each_role_in_the_demo_lands_on_what_waits_for_it(db, client, settings):
    settings.ROOT_URLCONF = "boardtime.demo.urls"
    build_demo()
    build_demo()
    wanted = {
        "coach": "Your next game",
        "director": "Make the draw",
        "official": "figures to weigh",
        "referee": "Enter scores",
        "committee_chair": "Waiver request",
        "commissioner": "Give a ruling",
    }
    for role, part in CAST.items():
        page = client.post("/demo/", {"role": role}, follow=True)
        assert page.context["user"] == Account.objects.get(email=address_of(part.name))
        assert wanted.get(role, "Harvest Bowl") in page.text, role


@pytest.mark.parametrize("method", ["get", "post"])
def test_one_click_sign_in_exists_only_in_the_demo(db, client, method):
    assert getattr(client, method)("/demo/", {"role": "commissioner"}).status_code == 404
