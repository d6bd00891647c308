from league.models.accounts import Account, ApiToken, CalendarFeed, SetupLink
from league.models.audit import AuditEntry
from league.models.champions import PastChampion
from league.models.comments import Comment
from league.models.committee import CommitteeItem, Vote
from league.models.imports import PendingSpreadsheet
from league.models.leagues import League, LeagueRole
from league.models.notices import Email, MailPause, Mute, Notice
from league.models.people import Actor, Claim, Invitation, Person
from league.models.photos import Photo
from league.models.rulebooks import Edition
from league.models.submissions import Submission
from league.models.teams import Team

__all__ = [
    "Account",
    "Actor",
    "ApiToken",
    "AuditEntry",
    "CalendarFeed",
    "Claim",
    "Comment",
    "CommitteeItem",
    "Edition",
    "Email",
    "Invitation",
    "League",
    "LeagueRole",
    "MailPause",
    "Mute",
    "Notice",
    "PastChampion",
    "PendingSpreadsheet",
    "Person",
    "Photo",
    "SetupLink",
    "Submission",
    "Team",
    "Vote",
]
