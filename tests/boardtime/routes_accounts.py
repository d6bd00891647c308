from league.rules.access import Role
from league.services.accounts.addresses import confirmation_link
from league.services.accounts.tokens import add_token
from tests.support.access import COMMISSIONER, SIGNED_IN, Call, form


def set_scene(scene):
    operator = scene.club.commissioner
    operator.account.save_checked(operator=True)
    scene.api_token, _ = add_token(operator.actor, "Score bot")
    scene.key = confirmation_link(operator.account, "new@example.org").split("/")[-2]
    # Or the commissioner, as the last of both, could not leave.
    scene.club.member("Heir", Role.COMMISSIONER).account.save_checked(operator=True)


def founder(scene):
    return {"email": scene.club.outsider.account.email}


ROUTES = {
    **form("account/name/", SIGNED_IN, {"name": "New Name"}),
    **form("account/address/", SIGNED_IN, {"email": "new@example.org"}),
    **form("account/address/<key>/", COMMISSIONER),
    "GET account/export.json": Call(SIGNED_IN),
    **form("account/delete/", SIGNED_IN, {"sure": "on"}),
    **form("account/tokens/", SIGNED_IN, {"name": "Bot"}, shows_page=True),
    **form("account/tokens/<api_token>/revoke/", COMMISSIONER),
    **form("installation/", COMMISSIONER, founder),
    **form("installation/backups/", COMMISSIONER, {"folder": ""}),
    **form("installation/backups/now/", COMMISSIONER),
    "GET installation/backups/boardtime.zip": Call(COMMISSIONER),
    "GET api/v1/installation/backup/": Call(COMMISSIONER),
    "POST api/v1/installation/backups/": Call(COMMISSIONER),
    "POST api/v1/installation/second-folder/": Call(COMMISSIONER, {"folder": ""}),
    "GET api/v1/account/": Call(SIGNED_IN),
    "PATCH api/v1/account/": Call(SIGNED_IN, {"name": "New Name"}),
    "POST api/v1/account/address/": Call(SIGNED_IN, {"email": "new@example.org"}),
    "POST api/v1/account/address/confirm/": Call(
        COMMISSIONER, lambda scene: {"key": scene.key}
    ),
    "GET api/v1/account/export/": Call(SIGNED_IN),
    "POST api/v1/account/delete/": Call(SIGNED_IN),
    "GET api/v1/tokens/": Call(SIGNED_IN),
    "POST api/v1/tokens/": Call(SIGNED_IN, {"name": "Bot"}),
    "DELETE api/v1/tokens/<api_token>/": Call(COMMISSIONER),
    "GET api/v1/installation/": Call(COMMISSIONER),
    "GET api/v1/installation/founders/": Call(COMMISSIONER),
    "POST api/v1/installation/founders/": Call(COMMISSIONER, founder),
}
