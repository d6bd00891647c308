from django.db import models

from league.models import Actor, AuditEntry, League
from league.models.leagues import Scope
from league.queries.access import authorize
from league.rules.access import Action


def audit_trail(actor: Actor, scope: Scope) -> models.QuerySet[AuditEntry]:
    authorize(actor, Action.SEE_AUDIT, scope)
    entries = scope.league.audit.select_related("person", "account")
    return entries if isinstance(scope, League) else entries.filter(scope_id=scope.id)
