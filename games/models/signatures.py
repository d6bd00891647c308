from collections.abc import Iterable
from dataclasses import dataclass

from django.core.validators import RegexValidator
from django.db import models

from games.models.sheets import ScoreSheet
from games.rules.sheets.event_types import TYPES
from league.models import Person
from league.models.records import Permanent
from league.models.sequences import SequenceField
from league.rules.phrases import Phrase, say


class Post(models.TextChoices):
    HOME = "home", "Home coach"
    VISITOR = "visitor", "Visiting coach"
    REFEREE = "referee", "Referee"
    TIMEKEEPER = "timekeeper", "Timekeeper"
    REPLAY_OFFICIAL = "replay_official", "Replay official"


class Signature(Permanent):
    """A signature or a refusal. It holds only while the log has the same digest."""

    sequence = SequenceField()
    sheet = models.ForeignKey(ScoreSheet, models.CASCADE, related_name="signatures")
    digest = models.CharField(max_length=64)
    post = models.CharField(max_length=20, choices=Post)
    # None for a team that has no coach on record.
    person = models.ForeignKey(
        Person, models.PROTECT, null=True, blank=True, related_name="+"
    )
    refused = models.BooleanField(default=False)
    note = models.CharField(max_length=500, blank=True)
    # The home and visiting scores that someone who refuses gives instead.
    own_score = models.JSONField(default=list, blank=True)
    # An SVG path in a box of 600 by 200, and the referee on whose device it was drawn.
    drawing = models.TextField(
        blank=True,
        validators=[
            RegexValidator(
                r"\A([ML][0-9]{1,3} [0-9]{1,3}){1,5000}\Z",
                "That is not a drawn signature.",
            )
        ],
    )
    witness = models.ForeignKey(
        Person, models.PROTECT, null=True, blank=True, related_name="+"
    )

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        did = "refused to sign" if self.refused else "signed"
        return f"{self.person or self.get_post_display()} {did}"


@dataclass(frozen=True)
class Signer:
    """Someone who is asked to sign, with their answer for the sheet as it stands."""

    post: Post
    person: Person | None
    signature: Signature | None
    # False for an unassigned referee, for whom the result does not wait.
    required: bool = True

    @property
    def person_id(self) -> str | None:
        return self.person.id if self.person else None

    @property
    def name(self) -> str:
        return str(self.person or self.post.label)

    @property
    def phrase(self) -> Phrase:
        """Their `name`, for an audit line or a notice."""
        return self.person.phrase if self.person else say("text.typed", text=self.name)

    @property
    def state(self) -> str:
        if self.signature is None:
            return "waiting"
        return "refused" if self.signature.refused else "signed"


def signers(sheet: ScoreSheet) -> list[Signer]:
    match = sheet.match
    if match.tournament.league.solitaire:
        return []
    teams = {Post.HOME: match.home, Post.VISITOR: match.visitor}
    people = {post: team.coach if team else None for post, team in teams.items()}
    people |= {Post(duty.post): duty.person for duty in match.duties.all()}
    volunteer = None if Post.REFEREE in people else _volunteer(sheet, people.values())
    if volunteer:
        people[Post.REFEREE] = volunteer
    latest = {}
    if sheet.state["over"]:
        for signature in sheet.signatures.filter(digest=sheet.state["digest"]):
            latest[signature.post, signature.person_id] = signature
    everyone = []
    for post in Post:
        if post in people:
            person = people[post]
            given = latest.get((post.value, person.id if person else None))
            required = not (volunteer and post is Post.REFEREE)
            everyone.append(Signer(post, person, given, required))
    return everyone


def _volunteer(sheet: ScoreSheet, others: Iterable[Person | None]) -> Person | None:
    """The first of the tournament's staff to have kept a finished sheet."""
    if not sheet.state["over"]:
        return None
    staff = {id for id, _ in sheet.match.tournament.role_holders()}
    kept = sheet.events.filter(
        author__in=staff - {person.id for person in others if person},
        type__in=[
            type
            for type, kind in TYPES.items()
            if kind.group in ("score", "play", "flow")
        ],
    )
    first = kept.select_related("author").first()
    return first.author if first else None
