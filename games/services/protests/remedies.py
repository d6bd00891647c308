"""Carries a ruling out, through the services that own what it changes.

Games and teams change in the edit's snapshot. All else is checked now and written
when the edit is saved, so that a preview meets the same refusals.
"""

from dataclasses import dataclass
from datetime import date
from functools import partial

from django.utils import timezone

from games.models import Ruling
from games.queries.results.results import ON_SHEET
from games.rules.protests import Level, Remedy
from inspections.models import Figure
from inspections.services.waivers import appeals
from league.errors import Conflict, Forbidden, Invalid
from tournaments.models import Ban, Entry, Match
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Kind, Outcome
from tournaments.services.edits import Edit
from tournaments.services.entries.attendance import leave, take_back
from tournaments.services.results.brackets import fill_stages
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
    """A remedy's terms. A punishment may also say who forfeits the game."""

    later_games: LaterGames | None = None
    home_score: int | None = None
    visitor_score: int | None = None
    forfeited_by: str | None = None
    figure: Figure | None = None
    # Home or visitor: the side whose coach is disqualified, or suspended `until` a day.
    side: str | None = None
    until: date | None = None


def carry_out(edit: Edit, ruling: Ruling, order: Order) -> None:
    """Undoes any superseded ruling, and notes on this one what is done instead."""
    protest, earlier = ruling.protest, ruling.supersedes
    if protest.match is None:
        _settle_appeal(edit, ruling)
        return
    if earlier:
        _pardon(edit, earlier, str(ruling), order)
    _settle_game(edit, ruling, protest.match, order)
    if ruling.remedy == Remedy.DISQUALIFY_FIGURE:
        _bar_figure(edit, ruling, order)
    elif ruling.remedy in PUNISHMENTS:
        _ban(edit, ruling, order)


def _settle_appeal(edit: Edit, ruling: Ruling) -> None:
    protest, earlier = ruling.protest, ruling.supersedes
    overturned = ruling.remedy == Remedy.OVERTURN
    was_overturned = earlier is not None and earlier.remedy == Remedy.OVERTURN
    if overturned == was_overturned:
        return
    change = edit.change
    if protest.waiver:
        edit.on_save(partial(appeals.settle_waiver, change, protest.waiver, overturned))
    elif protest.inspection:
        act = appeals.restore_inspection
        if overturned:
            appeals.check_still_counts(protest.item, protest.inspection)
            act = appeals.set_inspection_aside
        edit.on_save(
            partial(act, change, protest.item, protest.inspection, str(ruling))
        )


def _bar_figure(edit: Edit, ruling: Ruling, order: Order) -> None:
    if order.figure is None or order.figure.entry not in ruling.protest.teams:
        raise Invalid("Choose a figure of one of the two teams.", "figure")
    figure = Figure.objects.get(id=order.figure.id)
    if ruling.supersedes and ruling.supersedes.figure == figure:
        # That bar is about to be lifted.
        figure.barred_by = ""
    appeals.check_may_be_barred(figure)
    ruling.figure = figure
    edit.on_save(partial(appeals.bar_figure, edit.change, figure, str(ruling)))


def _settle_game(edit: Edit, ruling: Ruling, match: Match, order: Order) -> None:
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
        reset_match(edit, match, why, order.later_games)
        return
    return_to_attempt(edit, match, attempt, why)
    # The sheet that counts again may only have been waiting for signatures.
    match.played_out = _sheet_is_over(match)
    if outcome:
        record_result(edit, match, outcome, why, order.later_games)
    elif original and not original.automatic:
        record_result(
            edit, match, original.outcome, why, order.later_games, original.stats
        )
    else:
        # A withdrawal's forfeit comes back by itself, if the team is still out.
        reopen_match(
            edit, match, Status.READY if original else status, why, order.later_games
        )


def _sheet_is_over(match: Match) -> bool:
    # Not `current()`, which would miss a change of attempt that is still in memory.
    own = match.sheets.filter(home=match.home, visitor=match.visitor)
    return own.filter(attempt=match.attempt, state__over=True).exists()


def _outcome(ruling: Ruling, match: Match, order: Order) -> Outcome | None:
    if ruling.remedy == Remedy.FORFEIT or (
        ruling.remedy in PUNISHMENTS and order.forfeited_by
    ):
        return outcome_for(
            match.tournament, Kind.FORFEIT, forfeited_by=order.forfeited_by
        )
    if ruling.remedy != Remedy.AMEND_SCORE:
        return None
    if match.status in ON_SHEET and not _sheet_is_over(match):
        raise Invalid(
            "The game is still being played. Have the referee correct the sheet "
            "instead.",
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
            f"A correction has since made this {match}, so there is no result left to "
            "change."
        )
    finals = Ruling.objects.filter(
        protest__match=match, level=Level.COMMISSIONER, superseded_by=None
    )
    final = finals.filter(result=match.result).exclude(result=None).last()
    if final and not ruling.final:
        raise Conflict(
            f"{final} settled this result, and is final. Pass the protest up."
        )


def _ban(edit: Edit, ruling: Ruling, order: Order) -> None:
    protest = ruling.protest
    team = {"home": protest.home, "visitor": protest.visitor}.get(order.side or "")
    if team is None:
        raise Invalid("Say whose coach it is.", "side")
    coach = team.coach
    if coach is None:
        raise Invalid(f"{team} has no coach on record.", "side")
    if ruling.remedy == Remedy.SUSPEND:
        today = timezone.localdate(timezone=protest.tournament.zone)
        if order.until is None or order.until < today:
            raise Invalid(
                "Give the last day of the suspension, today or later.", "until"
            )
        ruling.until = order.until
    team = edit.snapshot.get(team)
    withdraws = (
        ruling.remedy == Remedy.DISQUALIFY_COACH
        and team.status != Entry.Status.WITHDRAWN
    )
    ban = Ban(
        coach=coach,
        tournament=protest.tournament,
        until=ruling.until,
        cause=str(ruling),
        withdrew=withdraws,
    )
    ruling.team = team
    ruling.ban = edit.snapshot.add(ban)
    if withdraws:
        leave(edit.snapshot, team)
        fill_stages(edit, order.later_games)


def _pardon(edit: Edit, earlier: Ruling, cause: str, order: Order) -> None:
    if earlier.figure:
        edit.on_save(partial(appeals.lift_bar, edit.change, earlier.figure, cause))
    if earlier.ban and earlier.team:
        edit.on_save(earlier.ban.delete)
        if earlier.ban.withdrew:
            take_back(edit, edit.snapshot.get(earlier.team), order.later_games)
