"""A coach's record across the league's tournaments that the caller may see."""

from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from league.models import Actor
from tournaments.models import Entry, Match
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Kind


@dataclass
class Tally:
    """Games at one tournament, or against one coach. `entry` is the latest team."""

    entry: Entry
    wins: int = 0
    losses: int = 0
    ties: int = 0
    points_for: int = 0
    points_against: int = 0
    matches: list[Match] = field(default_factory=list)

    @property
    def match_ids(self) -> list[str]:
        return [match.id for match in self.matches]

    def count(self, match: Match, own: Entry) -> None:
        result = match.result
        assert result
        if own == match.home:
            self.points_for += result.home_score
            self.points_against += result.visitor_score
        else:
            self.points_for += result.visitor_score
            self.points_against += result.home_score
        if result.winner_id == own.id:
            self.wins += 1
        elif result.kind == Kind.PLAYED and not result.winner_id:
            self.ties += 1
        else:
            self.losses += 1
        self.matches.append(match)


@dataclass(frozen=True)
class History:
    total: Tally
    tournaments: list[Tally]
    # By the opposing coach, or by the team where it has none.
    opponents: dict[str, Tally]

    @property
    def rivals(self) -> list[Tally]:
        """The most often met first."""
        return sorted(
            self.opponents.values(),
            key=lambda tally: (-len(tally.matches), tally.entry.name),
        )

    def against(self, entry: Entry) -> Tally:
        return self.opponents.get(_identity(entry), Tally(entry))


def history_of(actor: Actor, entry: Entry) -> History:
    same = Q(coach=entry.coach_id) if entry.coach_id else Q(team=entry.team_id)
    entries = Entry.objects.visible_to(actor).filter(same).order_by("-sequence")
    history = History(Tally(entry), [Tally(own) for own in entries], {})
    tallies = {tally.entry.id: tally for tally in history.tournaments}
    for match in _results(list(tallies)):
        for own, other in (match.entries, match.entries[::-1]):
            if own.id in tallies:
                rival = history.opponents.setdefault(_identity(other), Tally(other))
                for tally in (history.total, tallies[own.id], rival):
                    tally.count(match, own)
    return history


def _results(entries: list[str]) -> QuerySet[Match]:
    played = Match.objects.filter(
        Q(home__in=entries) | Q(visitor__in=entries),
        status=Status.FINAL,
        published=True,
    )
    related = played.with_teams().select_related(
        "tournament", "home__coach", "visitor__coach"
    )
    return related.order_by("-tournament__sequence", "-position")


def _identity(entry: Entry) -> str:
    return entry.coach_id or entry.team_id
