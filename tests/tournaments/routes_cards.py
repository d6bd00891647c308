from tests.support.access import DIRECTORS, EVERYONE, Call, form
from tournaments.services.cards import make_cards


def set_scene(scene):
    make_cards(scene.event.actor, scene.tournament)
    scene.card = scene.tournament.cards.get(person=scene.callers["rival"].person)
    scene.code = scene.card.code


ROUTES = {
    **form("card/", EVERYONE, lambda scene: {"code": scene.code}),
    **form("card/<token>/", EVERYONE, ids={"token": "code"}),
    "GET card/sign-out/": Call(EVERYONE),
    **form("tournaments/<tournament>/cards/", DIRECTORS),
    "GET tournaments/<tournament>/cards/print/": Call(DIRECTORS),
    **form("tournaments/<tournament>/cards/revoke/", DIRECTORS),
    **form("cards/<card>/replace/", DIRECTORS),
    **form("cards/<card>/revoke/", DIRECTORS),
    "GET api/v1/tournaments/<tournament>/cards/": Call(DIRECTORS),
    "POST api/v1/tournaments/<tournament>/cards/": Call(DIRECTORS),
    "DELETE api/v1/tournaments/<tournament>/cards/": Call(DIRECTORS),
    "DELETE api/v1/cards/<card>/": Call(DIRECTORS),
}
