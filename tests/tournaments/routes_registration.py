from decimal import Decimal
from uuid import uuid4

from tests.support.access import (
    COACH,
    DIRECTORS,
    EVERYONE,
    OFFICIALS,
    STAFF,
    Call,
    form,
)
from tournaments.services.entries.entries import add_entry
from tournaments.services.entries.payments import record_payment
from tournaments.services.entries.questions import add_question
from tournaments.services.tournaments import update_tournament

OPEN = {"tournament": "open_event"}


def sign_up(scene):
    """One address may sign up only a few times an hour."""
    return {"coach_name": "Ann Vale", "email": f"{uuid4()}@example.org"}


def set_scene(scene):
    actor = scene.event.actor
    update_tournament(actor, scene.tournament, fee=Decimal(25))
    scene.question = add_question(actor, scene.tournament, "Shirt size", ["S", "M"])
    scene.payment = record_payment(actor, scene.entry, Decimal(10))
    add_entry(actor, scene.tournament, "Uninvited", scene.person)
    scene.open_event = scene.new_event(1, registration="anyone").tournament
    add_question(actor, scene.open_event, "Phone")


ROUTES = {
    **form("tournaments/<tournament>/registration/", DIRECTORS, {"fee": "$30"}),
    **form("tournaments/<tournament>/questions/new/", DIRECTORS, {"label": "Phone"}),
    **form("questions/<question>/change/", DIRECTORS, {"label": "Size"}),
    **form("questions/<question>/remove/", DIRECTORS),
    **form("teams/<entry>/answers/", OFFICIALS | COACH),
    **form("tournaments/<tournament>/sign-up/", EVERYONE, sign_up, ids=OPEN),
    **form(
        "tournaments/<tournament>/walk-in/",
        OFFICIALS,
        {"name": "Late", "person_name": "Lee Late"},
    ),
    **form("teams/<entry>/note/", OFFICIALS, {"text": "Needs a chair"}),
    **form("teams/<entry>/payments/", OFFICIALS, {"amount": "5", "kind": "refund"}),
    **form("teams/<entry>/payments/paid/", OFFICIALS, {"amount": "15"}),
    **form(
        "teams/<entry>/payments/undo/",
        OFFICIALS,
        lambda scene: {"payment": scene.payment.id},
    ),
    **form("tournaments/<tournament>/invitations/", DIRECTORS, shows_page=True),
    **form("tournaments/<tournament>/invitations/cancel/", DIRECTORS),
    "GET api/v1/tournaments/<tournament>/questions/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/questions/": Call(
        DIRECTORS, {"label": "Phone"}
    ),
    "PATCH api/v1/questions/<question>/": Call(DIRECTORS, {"required": True}),
    "DELETE api/v1/questions/<question>/": Call(DIRECTORS),
    "POST api/v1/entries/<entry>/answers/": Call(
        OFFICIALS | COACH, lambda scene: {"answers": {scene.question.id: "M"}}
    ),
    "POST api/v1/tournaments/<tournament>/sign-ups/": Call(EVERYONE, sign_up, OPEN),
    "POST api/v1/tournaments/<tournament>/invitations/": Call(DIRECTORS),
    "DELETE api/v1/tournaments/<tournament>/invitations/": Call(DIRECTORS),
    "POST api/v1/tournaments/<tournament>/walk-ins/": Call(
        OFFICIALS, lambda scene: {"name": "Late", "coach": scene.person.id}
    ),
    "GET api/v1/tournaments/<tournament>/fees/": Call(OFFICIALS),
    "GET api/v1/entries/<entry>/payments/": Call(STAFF | COACH),
    "POST api/v1/entries/<entry>/payments/": Call(OFFICIALS, {"amount": "5.00"}),
    "DELETE api/v1/payments/<payment>/": Call(OFFICIALS),
    "GET api/v1/entries/<entry>/note/": Call(OFFICIALS),
    "POST api/v1/entries/<entry>/note/": Call(OFFICIALS, {"text": "Needs a chair"}),
}
