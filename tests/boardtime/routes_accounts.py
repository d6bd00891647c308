from league.services.tokens import add_token
from tests.support.access import COMMISSIONER, SIGNED_IN, Call, form


def set_scene(scene):
    operator = scene.club.commissioner
    operator.account.save_checked(operator=True)
    scene.api_token, _ = add_token(operator.actor, "Score bot")


def founder(scene):
    return {"email": scene.club.outsider.account.email}


ROUTES = {
    **form("account/tokens/", SIGNED_IN, {"name": "Bot"}, shows_page=True),
    **form("account/tokens/<api_token>/revoke/", COMMISSIONER),
    **form("installation/", COMMISSIONER, founder),
    "GET api/v1/account/": Call(SIGNED_IN),
    "GET api/v1/tokens/": Call(SIGNED_IN),
    "POST api/v1/tokens/": Call(SIGNED_IN, {"name": "Bot"}),
    "DELETE api/v1/tokens/<api_token>/": Call(COMMISSIONER),
    "GET api/v1/installation/": Call(COMMISSIONER),
    "GET api/v1/installation/founders/": Call(COMMISSIONER),
    "POST api/v1/installation/founders/": Call(COMMISSIONER, founder),
}
