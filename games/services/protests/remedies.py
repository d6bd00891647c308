"""Carries a ruling out, through the services that own what it changes.

The caller holds the locks.
"""

from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from games.models import Ruling
from games.queries.results.results import ON_SHEET
from games.rules.protests import Level, Remedy
from inspections.models import Figure
from inspections.services.waivers import appeals
from league.errors import Conflict, Forbidden, Invalid
from league.services.changes import Change
from tournaments.models import Ban, Entry, Match
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Kind, Outcome
from tournaments.services.entries.attendance import leave, take_back
from tournaments.services.results.brackets import refill
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.results import (
    outcome_for,
    record_result,
    reopen_match,
    reset_match,
    return_to_attempt,
)

PUNISHMENTS = (Remedy.DISQUALIFY_FIGURE, Remedy.DISQUALIFY_COACH, Remedy.SUSPEND)
# The fields in which a ruling keeps the game as it stood.
REPLACED = ("replaced", "replaced_status", "replaced_attempt")


@dataclass(frozen=True)
class Order:
    """A remedy's terms. A disqualification or suspension may also say who forfeits the game."""

    later_games: LaterGames | None = None
    home_score: int | None = None
    visitor_score: int | None = None
    forfeited_by: str | None = None
    figure: Figure | None = None
    # Home or visitor: the side whose coach is disqualified, or suspended `until` a day.
    side: str | None = None
    until: date | None = None


def carry_out(change: Change, ruling: Ruling, order: Order) -> None:
    """Undoes the ruling that this one supersedes, and notes on this one what is done instead."""
    protest, earlier = ruling.protest, ruling.supersedes
    if protest.match is None:
        _settle_appeal(change, ruling)
        return
    if earlier:
        _pardon(change, earlier, str(ruling), order)
    _settle_game(change, ruling, protest.match, order)
    if ruling.remedy == Remedy.DISQUALIFY_FIGURE:
        if order.figure is None or order.figure.entry not in protest.teams:
            raise Invalid("Choose a figure of one of the two teams.", "figure")
        ruling.figure = Figure.objects.get(id=order.figure.id)
        appeals.bar_figure(change, ruling.figure, str(ruling))
    elif ruling.remedy in PUNISHMENTS:
        _ban(change, ruling, order)


def _settle_appeal(change: Change, ruling: Ruling) -> None:
    protest, earlier = ruling.protest, ruling.supersedes
    overturned = ruling.remedy == Remedy.OVERTURN
    was_overturned = earlier is not None and earlier.remedy == Remedy.OVERTURN
    if overturned == was_overturned:
        return
    if protest.waiver:
        appeals.settle_waiver(change, protest.waiver, overturned)
    elif protest.inspection:
        act = appeals.set_inspection_aside if overturned else appeals.restore_inspection
        act(change, protest.item, protest.inspection, str(ruling))


def _settle_game(change: Change, ruling: Ruling, match: Match, order: Order) -> None:
    match.refresh_from_db()
    earlier, outcome = ruling.supersedes, _outcome(ruling, match, order)
    changed_before = earlier if earlier and earlier.changed_game else None
    ruling.changed_game = outcome is not None or ruling.remedy == Remedy.REPLAY
    # The game as it stood before any ruling changed it.
    if changed_before:
        original, status, attempt = (getattr(changed_before, term) for term in REPLACED)
    else:
        original, status, attempt = match.result, match.status, match.attempt
    if ruling.remedy == Remedy.OVERTURN and original:
        raise Invalid(
            "The game is over, so its sheet cannot be corrected. Amend or replay it.",
            "remedy",
        )
    if not ruling.changed_game and not changed_before:
        return
    _check_changeable(ruling, match)
    if ruling.changed_game:
        ruling.replaced = original
        ruling.replaced_status = status
        ruling.replaced_attempt = attempt
    why = f"{ruling}. {ruling.reason}"
    if ruling.remedy == Remedy.REPLAY:
        reset_match(change, match, why, order.later_games)
        return
    return_to_attempt(change, match, attempt, why)
    # The sheet that counts again may only have been waiting for signatures.
    match.played_out = match.sheets.current().filter(state__over=True).exists()
    match.save(update_fields=["played_out"])
    if outcome:
        record_result(change, match, outcome, why, order.later_games)
    elif original and not original.automatic:
        record_result(
            change, match, original.outcome, why, order.later_games, original.stats
        )
    else:
        # A withdrawal's forfeit comes back by itself, if the team is still out.
        reopen_match(
            change, match, Status.READY if original else status, why, order.later_games
        )


def _outcome(ruling: Ruling, match: Match, order: Order) -> Outcome | None:
    if ruling.remedy == Remedy.FORFEIT or (
        ruling.remedy in PUNISHMENTS and order.forfeited_by
    ):
        return outcome_for(
            match.tournament, Kind.FORFEIT, forfeited_by=order.forfeited_by
        )
    if ruling.remedy != Remedy.AMEND_SCORE:
        return None
    if (
        match.status in ON_SHEET
        and not match.sheets.current().filter(state__over=True).exists()
    ):
        raise Invalid(
            "The game is still being played. Have the referee correct the sheet instead.",
            "remedy",
        )
    return outcome_for(
        match.tournament, Kind.PLAYED, order.home_score, order.visitor_score
    )


def _check_changeable(ruling: Ruling, match: Match) -> None:
    if ruling.level == Level.OFFICIAL:
        raise Forbidden("A forfeit is for the director. Pass the protest up.")
    if match.entries != ruling.protest.teams:
        raise Conflict(
            f"A correction has since made this {match}, so there is no result left to change."
        )
    finals = Ruling.objects.filter(
        protest__match=match, level=Level.COMMISSIONER, superseded_by=None
    )
    final = finals.filter(result=match.result).exclude(result=None).last()
    if final and not ruling.final:
        raise Conflict(
            f"{final} settled this result, and is final. Pass the protest up."
        )


def _ban(change: Change, ruling: Ruling, order: Order) -> None:
    protest = ruling.protest
    team = {"home": protest.home, "visitor": protest.visitor}.get(order.side or "")
    if team is None:
        raise Invalid("Say whose coach it is.", "side")
    if team.coach is None:
        raise Invalid(f"{team} has no coach on record.", "side")
    if ruling.remedy == Remedy.SUSPEND:
        today = timezone.localdate(timezone=protest.tournament.zone)
        if order.until is None or order.until < today:
            raise Invalid(
                "Give the last day of the suspension, today or later.", "until"
            )
        ruling.until = order.until
    ruling.team = team
    ruling.ban = Ban.objects.create(
        coach=team.coach,
        tournament=protest.tournament,
        until=ruling.until,
        cause=str(ruling),
    )
    team.refresh_from_db()
    if (
        ruling.remedy == Remedy.DISQUALIFY_COACH
        and team.status != Entry.Status.WITHDRAWN
    ):
        ruling.ban.save_checked(withdrew=True)
        leave(team)
        refill(change, protest.tournament, order.later_games)


def _pardon(change: Change, earlier: Ruling, cause: str, order: Order) -> None:
    if earlier.figure:
        appeals.lift_bar(change, earlier.figure, cause)
    if earlier.ban and earlier.team:
        earlier.ban.delete()
        if earlier.ban.withdrew:
            take_back(change, earlier.team, order.later_games)
