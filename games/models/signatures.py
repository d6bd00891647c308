from dataclasses import dataclass

from django.core.validators import RegexValidator
from django.db import models

from games.models.sheets import Sheet
from league.models import Person
from league.models.records import Permanent


class Post(models.TextChoices):
    HOME = "home", "Home coach"
    VISITOR = "visitor", "Visiting coach"
    REFEREE = "referee", "Referee"
    TIMEKEEPER = "timekeeper", "Timekeeper"
    REPLAY_OFFICIAL = "replay_official", "Replay official"


class Signature(Permanent):
    """A signature, or a refusal to give one. It holds only while the log has the same digest."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="signatures")
    digest = models.CharField(max_length=64)
    post = models.CharField(max_length=20, choices=Post)
    # None for a team that has no coach on record.
    person = models.ForeignKey(Person, models.PROTECT, null=True, blank=True, related_name="+")
    refused = models.BooleanField(default=False)
    note = models.CharField(max_length=500, blank=True)
    # An SVG path in a box of 600 by 200, and the referee on whose device it was drawn.
    drawing = models.TextField(
        blank=True,
        validators=[
            RegexValidator(r"\A([ML][0-9]{1,3} [0-9]{1,3}){1,5000}\Z", "That is not a drawn signature.")
        ],
    )
    witness = models.ForeignKey(Person, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return f"{self.person or self.get_post_display()} {'refused to sign' if self.refused else 'signed'}"


@dataclass(frozen=True)
class Signer:
    """Someone who must sign, with their latest word on the sheet as it stands."""

    post: Post
    person: Person | None
    signature: Signature | None

    @property
    def person_id(self) -> str | None:
        return self.person.id if self.person else None

    @property
    def name(self) -> str:
        return str(self.person or self.post.label)

    @property
    def state(self) -> str:
        return "waiting" if not self.signature else "refused" if self.signature.refused else "signed"


def signers(sheet: Sheet) -> list[Signer]:
    match = sheet.match
    teams = {Post.HOME: match.home, Post.VISITOR: match.visitor}
    people = {post: team.coach if team else None for post, team in teams.items()}
    people |= {Post(duty.post): duty.person for duty in match.duties.select_related("person")}
    given = sheet.signatures.filter(digest=sheet.state["digest"]) if sheet.state["over"] else ()
    latest = {(signature.post, signature.person_id): signature for signature in given}
    return [
        Signer(post, people[post], latest.get((post, getattr(people[post], "id", None))))
        for post in Post
        if post in people
    ]
