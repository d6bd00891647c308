from django.conf import settings
from django.db.models import QuerySet

from league.models import Actor, Email, League
from league.queries.access import authorize
from league.rules.access import Action


def public_link(path: str) -> str:
    """Built from a setting, since anyone can forge a request's Host header."""
    return f"{settings.PUBLIC_URL}{path}"


def failed_mail(actor: Actor, league: League) -> QuerySet[Email]:
    authorize(actor, Action.SEE_MAIL, league)
    failed = Email.objects.filter(person__league=league, sent_at=None).exclude(error="")
    return failed.select_related("person").order_by("-sequence", "id")
