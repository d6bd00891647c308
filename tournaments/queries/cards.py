"""Who should have a sign-in card, and which card a code opens."""

from collections import defaultdict
from dataclasses import dataclass

from league.errors import NotFound, WayOut
from league.models import Actor, Person
from league.queries.access import authorize
from league.queries.mail import public_link
from league.rules.access import CREW, Action, Role, roles_within
from tournaments.models import Entry, SignInCard, Tournament
from tournaments.rules.cards import as_stored, printed


@dataclass(frozen=True)
class Holder:
    """Someone who plays or works at a tournament, and their card if they have one."""

    person: Person
    # Their teams and roles.
    parts: list[str]
    card: SignInCard | None
    # Empty with no card, and for a card that only its holder may see.
    code: str = ""
    link: str = ""

    @property
    def is_handed_out(self) -> bool:
        """Not a director's own card, and not that of a coach who has left."""
        return bool(self.parts and self.card and not self.card.self_made)


def holders(actor: Actor, tournament: Tournament) -> list[Holder]:
    rights = authorize(actor, Action.HAND_OUT_CARDS, tournament)
    parts = parts_played(tournament)
    cards = {card.person_id: card for card in tournament.cards.all()}
    listed = []
    for person in tournament.league.people.named().filter(id__in={*parts, *cards}):
        card = cards.get(person.id)
        if card is None or (card.self_made and person.id not in rights.people):
            listed.append(Holder(person, parts[person.id], card))
        else:
            code, link = printed(card.code), public_link(card.path)
            listed.append(Holder(person, parts[person.id], card, code, link))
    return listed


def parts_played(tournament: Tournament) -> dict[str, list[str]]:
    """Each coach's teams and each official's roles, by the person's id."""
    parts = defaultdict(list)
    entries = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
    for coach, team in entries.exclude(coach=None).values_list("coach", "name"):
        parts[str(coach)].append(team)
    for person, role in sorted(set(tournament.role_holders())):
        if roles_within([Role(role)], CREW):
            parts[person].append(Role(role).label.capitalize())
    return parts


def working_card(typed: str) -> SignInCard:
    card = SignInCard.objects.with_code(as_stored(typed))
    if card is None:
        raise NotFound(
            "No card has that code. Check all 12 letters and digits. If they are "
            "right, the card was revoked, and the director can print you a new one."
        )
    if not card.works:
        raise NotFound(
            f"{card.tournament} is over, so its cards no longer work.",
            way_out=WayOut("See how it ended", card.tournament.get_absolute_url()),
        )
    return card
