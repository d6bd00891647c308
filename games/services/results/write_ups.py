"""A game's typed box score, recap, video and photos."""

from collections.abc import Collection, Mapping, Sequence

from games.models import BoxLine, Recap
from games.rules.statistics.box_scores import beyond_score, mistake_in, with_scoring
from inspections.models import Figure
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.people import without_childrens_names
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing
from league.services.photos import change_photos
from tournaments.models import Entry, Match
from tournaments.queries.results.playable import check_playable
from tournaments.rules.outcomes import Kind

# By the figure's id.
TypedLines = Mapping[str, Mapping[str, int]]


def check_played(match: Match) -> None:
    if not (match.result and match.result.kind == Kind.PLAYED):
        raise Conflict("A box score is for a game that was played and is final.")


def type_box_score(
    actor: Actor, match: Match, lines: TypedLines, team: Entry | None = None
) -> Match:
    """Replaces the lines of `team`, or of each team that the caller may write for.

    A coach may write only for their own.
    """
    with changing(actor, Action.WRITE_UP, match) as (change, match):
        check_played(match)
        teams = [
            entry
            for entry in match.entries
            if team in (None, entry)
            and change.rights.may(Action.WRITE_UP, entry.parties)
        ]
        if team and not teams:
            raise Conflict(f"The box score of {team} is not yours to type here.")
        figures = Figure.objects.filter(entry__in=teams).select_related("team_figure")
        roster = figures.in_bulk()
        for id, numbers in lines.items():
            if id not in roster:
                whose = " or ".join(map(str, teams))
                raise Invalid(
                    f"A line is for a figure that is not on {whose}.", "lines"
                )
            if mistake := mistake_in(numbers):
                figure = roster[id]
                raise Invalid(
                    f"{figure.team_figure.name or figure}: {mistake}", "lines"
                )
        for entry in teams:
            own = {
                id: row for id, row in lines.items() if roster[id].entry_id == entry.id
            }
            _check_points(match, entry, own)
            _replace_lines(change, match, entry, own)
    return match


def _check_points(match: Match, team: Entry, lines: TypedLines) -> None:
    result = match.result
    assert result
    score = result.home_score if team.id == result.home_id else result.visitor_score
    if mistake := beyond_score(lines.values(), score, match.tournament.rules):
        raise Invalid(f"{team}: {mistake}", "lines")


def _replace_lines(
    change: Change, match: Match, team: Entry, lines: TypedLines
) -> None:
    old = match.box_lines.filter(attempt=match.attempt, figure__entry=team)
    had_any, _ = old.delete()
    rules = match.tournament.rules
    new = BoxLine.objects.bulk_create(
        BoxLine(
            match=match,
            attempt=match.attempt,
            figure_id=id,
            numbers=with_scoring(numbers, rules),
        )
        for id, numbers in lines.items()
        if numbers
    )
    if new or had_any:
        kind = "box_score.typed" if new else "box_score.cleared"
        change.audit(match, say(kind, team=team, game=match))


def write_recap(
    actor: Actor,
    match: Match,
    text: str | None = None,
    video: str | None = None,
    photos: Sequence[bytes] = (),
    remove_photos: Collection[str] = (),
) -> Recap:
    """None leaves a part as it is. A video may be added early, for a live stream."""
    with changing(actor, Action.WRITE_UP, match) as (change, match):
        check_playable(match)
        recap = Recap.of(match) or Recap(
            match=match, home=match.home, visitor=match.visitor, author=change.person
        )
        before = (recap.text, recap.video)
        if text is not None:
            recap.text = without_childrens_names(match.tournament.league, text)
        if video is not None:
            recap.video = video
        if recap.text != before[0]:
            recap.author = change.person
        recap.save_checked()
        if (recap.text, recap.video) != before:
            change.audit(match, say("recap.written", game=match))
        change_photos(change, recap, photos, remove_photos)
    return recap
