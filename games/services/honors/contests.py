"""Setting up a contest, and recording each team's attempts."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from django.urls import reverse

from games.models import Contest, Contestant
from games.rules.honors.contests import USUAL, Measure, Scoring, Skill, parse_mark
from games.services.honors.names import check_name_is_free
from inspections.models import Figure
from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.queries.people import without_childrens_names
from league.rules.access import Action
from league.rules.measures import BadMeasure
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import changing, reload
from tournaments.models import Entry, Tournament


class ContestChanges(TypedDict, total=False):
    name: str
    measure: str
    scoring: str
    attempts: int
    finished: bool


def add_contest(
    actor: Actor,
    tournament: Tournament,
    kind: str,
    name: str = "",
    measure: str = "",
    scoring: str = "",
    attempts: int = 3,
) -> Contest:
    """Whatever is left empty is as usual for the kind."""
    with changing(actor, Action.RUN_CONTEST, tournament) as (change, tournament):
        _check_open(tournament)
        usual_measure, usual_scoring = USUAL[Skill(kind)]
        name = name or f"{kind.capitalize()} contest"
        contest = Contest(
            tournament=tournament,
            kind=kind,
            name=without_childrens_names(tournament.league, name),
            measure=measure or usual_measure.value,
            scoring=scoring or usual_scoring.value,
            attempts=attempts,
        )
        _check(contest)
        contest.save()
        change.audit(contest, say("contest.added", contest=contest))
    return contest


def update_contest(
    actor: Actor, contest: Contest, **changes: Unpack[ContestChanges]
) -> Contest:
    with changing(actor, Action.RUN_CONTEST, contest) as (change, contest):
        _check_open(contest.tournament)
        if "name" in changes:
            league = contest.tournament.league
            changes["name"] = without_childrens_names(league, changes["name"])
        change.update(contest, changes, _check)
    return contest


def remove_contest(actor: Actor, contest: Contest) -> None:
    with changing(actor, Action.RUN_CONTEST, contest) as (change, contest):
        if taken := contest.contestants.count():
            raise Conflict(
                f"{contest} has the attempts of {count(taken, 'team')}. "
                "Clear them first."
            )
        change.audit(contest, say("contest.removed", contest=contest))
        contest.delete()


def record_attempts(
    actor: Actor,
    contest: Contest,
    entry: Entry,
    attempts: Sequence[str],
    tiebreaker: str = "",
    figure: Figure | None = None,
) -> None:
    """Replaces the team's attempts. With none, the team is out of the contest."""
    action = Action.JUDGE_CONTEST
    with changing(actor, action, contest, entry.parties) as (change, contest):
        _check_open(contest.tournament)
        entry = reload(entry)
        if entry.tournament_id != contest.tournament_id:
            raise Invalid(f"{entry} is not a team in {contest.tournament}.", "entry")
        if figure and figure.entry_id != entry.id:
            raise Invalid(f"That figure does not play for {entry}.", "figure")
        marks = _marks(contest, attempts)
        extra = _mark(contest, tiebreaker, "tiebreaker")
        if not marks and extra is not None:
            raise Invalid("A tiebreaker comes after the attempts.", "tiebreaker")

        saved = contest.contestants.filter(entry=entry).first()
        contestant = saved or Contestant(contest=contest, entry=entry)
        old = _in_words(contestant)
        if marks:
            contestant.save_checked(marks=marks, tiebreaker=extra, figure=figure)
            new = _in_words(contestant)
        else:
            contest.contestants.filter(entry=entry).delete()
            new = "none"
        if new != old:
            phrase = say(
                "contest.marked", contest=contest, team=entry, old=old, new=new
            )
            change.audit(contest, phrase)


def _marks(contest: Contest, attempts: Sequence[str]) -> list[int | None]:
    marks = [
        _mark(contest, text, f"attempt_{number}")
        for number, text in enumerate(attempts, 1)
    ]
    while marks and marks[-1] is None:
        marks.pop()
    if len(marks) > contest.attempts:
        allowed = count(contest.attempts, "attempt")
        raise Invalid(f"{contest} gives each team {allowed}.", "attempts")
    return marks


def _mark(contest: Contest, text: str, field: str) -> int | None:
    try:
        return parse_mark(text, Measure(contest.measure))
    except BadMeasure as error:
        raise Invalid(str(error), field) from None


def _in_words(contestant: Contestant) -> str:
    if not contestant.marks:
        return "none"
    words = ", ".join(attempt or "–" for attempt in contestant.attempts)
    if contestant.tiebreaker is not None:
        words += f", tiebreaker {contestant.tiebreaker_attempt}"
    if contestant.figure:
        words += f" ({contestant.figure})"
    return words


def _check(contest: Contest) -> None:
    contest.check_fields()
    check_name_is_free(contest, contest.tournament.contests.all())
    if contest.measure == Measure.SECONDS and contest.scoring == Scoring.TOTAL:
        raise Invalid(
            "Times cannot be added up, because a miss would lower the total. "
            "Count the best attempt.",
            "scoring",
        )
    for contestant in contest.contestants.select_related("entry"):
        if len(contestant.marks) > contest.attempts:
            taken = count(len(contestant.marks), "attempt")
            raise Conflict(
                f"{contestant.entry} has taken {taken}. Clear the extra ones first.",
                "attempts",
            )


def _check_open(tournament: Tournament) -> None:
    if tournament.closed_at:
        reopen = reverse("event_reopen", args=[tournament.id])
        raise Conflict(
            f"{tournament} is closed, so its contests cannot change.",
            way_out=WayOut("Reopen the event", reopen),
        )
