from league.models.accounts import Account, ApiToken, SetupLink
from league.models.audit import AuditEntry
from league.models.leagues import League, LeagueRole
from league.models.notices import Email, Notice
from league.models.people import Actor, Invitation, Person, Team
from league.models.rulebooks import Edition
from league.models.submissions import Submission

__all__ = [
    "Account",
    "Actor",
    "ApiToken",
    "AuditEntry",
    "Edition",
    "Email",
    "Invitation",
    "League",
    "LeagueRole",
    "Notice",
    "Person",
    "SetupLink",
    "Submission",
    "Team",
]
