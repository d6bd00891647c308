from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.access import (
    COACH,
    COMMISSIONER,
    DIRECTORS,
    EVERYONE,
    OFFICIALS,
    STAFF,
    Call,
    form,
)


def set_scene(scene):
    scene.open = scene.new_event(3).draw("open")
    scene.kind, scene.table, scene.records = "rosters", "results", "waivers"


def sheet(scene):
    return {
        "kind": "entries",
        "file": SimpleUploadedFile("teams.csv", b"Team\nNew Team\n"),
    }


def importing(address, allowed, text, **options):
    return form(address, allowed, {"text": text}, shows_page=True, **options)


OPEN, AUDITORS = {"stage": "open"}, COMMISSIONER | {"deputy"}

ROUTES = {
    "GET imports/<kind>/template.csv": Call(EVERYONE),
    **importing("tournaments/<tournament>/teams/import/", DIRECTORS, "Ann Vale"),
    **importing(
        "tournaments/<tournament>/rosters/import/", OFFICIALS, "Team,Number\nT1,12"
    ),
    **importing("teams/<entry>/roster/import/", OFFICIALS | COACH, "72 dark"),
    **importing("stages/<stage>/fixtures/import/", DIRECTORS, "T1,T2", ids=OPEN),
    **importing("stages/<stage>/results/import/", DIRECTORS, "T1,T2,21-7", ids=OPEN),
    "GET tournaments/<tournament>/export/": Call(EVERYONE),
    "GET tournaments/<tournament>/export/<table>.csv": Call(
        STAFF, ids={"table": "records"}
    ),
    "GET stages/<stage>/export/<table>.csv": Call(EVERYONE),
    "GET stages/<stage>/share/": Call(EVERYONE),
    "GET stages/<stage>/embed/": Call(EVERYONE),
    "GET leagues/<league>/export/audit.csv": Call(AUDITORS),
    "GET leagues/<league>/export/league.json": Call(COMMISSIONER),
    "GET api/v1/imports/<kind>/template/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/imports/": Call(
        DIRECTORS, sheet, multipart=True
    ),
    "POST api/v1/tournaments/<tournament>/imports/preview/": Call(
        DIRECTORS, {"kind": "entries", "text": "Ann"}
    ),
    "GET api/v1/tournaments/<tournament>/exports/<table>/": Call(
        STAFF, ids={"table": "records"}
    ),
    "GET api/v1/stages/<stage>/exports/<table>/": Call(EVERYONE),
    "GET api/v1/stages/<stage>/sharing/": Call(EVERYONE),
    "GET api/v1/leagues/<league>/exports/audit/": Call(AUDITORS),
    "GET api/v1/leagues/<league>/export/": Call(COMMISSIONER),
}
