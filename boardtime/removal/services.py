"""Deletes a tournament or a team that was made by mistake. What has been played is kept."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from boardtime.removal.erasing import erase
from games.models import Protest
from inspections.models import TeamFigure, Waiver
from league.errors import Conflict, WayOut
from league.models import Actor, Invitation, Notice, Team
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.leagues import lock_league
from league.services.notices.notices import notify
from tournaments.models import Entry, Stage, Tournament
from tournaments.services.locks import lock_tournament
from tournaments.services.tournaments import people_in


def check_tournament_unused(tournament: Tournament) -> None:
    archive = None
    if not tournament.archived:
        archive = WayOut(
            "Archive it instead", reverse("tournament_archive", args=[tournament.id])
        )
    if played := tournament.matches.begun().with_teams().first():
        raise Conflict(
            f"{tournament} cannot be deleted, because there has been play in {played}.",
            None,
            archive,
        )
    if tournament.protests.exists():
        raise Conflict(
            f"{tournament} cannot be deleted, because a protest is on record.",
            None,
            archive,
        )
    _check_no_season_waiver(tournament.waivers.all())


@transaction.atomic
def delete_tournament(actor: Actor, tournament: Tournament) -> None:
    league = tournament.league
    lock_tournament(tournament)
    lock_league(league)
    change = begin_change(actor, Action.EDIT_TOURNAMENT, tournament)
    check_tournament_unused(tournament)
    change.audit(tournament, f"Deleted {tournament}.")
    told = people_in(tournament) - {change.person.id}
    notify(
        told,
        "tournament_deleted",
        f"{tournament} has been deleted, and will not be played.",
        league,
    )

    teams = list(tournament.entries.values_list("team", flat=True))
    Invitation.objects.filter(scope_id=tournament.id).cancel()
    Notice.objects.filter(person__league=league, path__contains=tournament.id).delete()
    erase([tournament])
    _forget_unused(teams)


def check_entry_unused(entry: Entry) -> None:
    withdraw = None
    if entry.status != Entry.Status.WITHDRAWN and not entry.tournament.champion_id:
        withdraw = WayOut(
            "Withdraw it instead", reverse("entry_withdraw", args=[entry.id])
        )
    games = entry.tournament.matches.of(entry).with_teams()
    if played := games.begun().first():
        raise Conflict(
            f"{entry} cannot be deleted, because it has played in {played}.",
            None,
            withdraw,
        )
    if _protests_about(entry).exists():
        raise Conflict(
            f"{entry} cannot be deleted, because a protest is on record.",
            None,
            withdraw,
        )
    _check_no_season_waiver(
        Waiver.objects.filter(Q(figure__entry=entry) | Q(equipment__entry=entry))
    )

    drawn_in = Q(id__in=entry.participations.values("stage")) | Q(
        id__in=games.values("stage")
    )
    for stage in Stage.objects.filter(drawn_in):
        if (
            stage.format == Stage.Format.OPEN
            and not stage.ended
            and not stage.later.exists()
        ):
            if game := games.filter(stage=stage).first():
                way_out = WayOut(f"Open {game.label}", game.get_absolute_url())
                raise Conflict(
                    f"{entry} is due to play in {game}. Remove that game first.",
                    None,
                    way_out,
                )
        elif stage.matches.begun().exists():
            raise Conflict(
                f"{entry} cannot be deleted, because play in {stage} has begun.",
                None,
                withdraw,
            )
        else:
            way_out = WayOut(
                "Discard the draw", reverse("stage_discard", args=[stage.id])
            )
            raise Conflict(
                f"{entry} is in the draw for {stage}. Discard the draw, delete the team, and draw again.",
                way_out=way_out,
            )


@transaction.atomic
def delete_entry(actor: Actor, entry: Entry) -> None:
    tournament = entry.tournament
    lock_tournament(tournament, entry)
    lock_league(tournament.league)
    change = begin_change(actor, Action.MANAGE_ENTRIES, tournament)
    check_entry_unused(entry)
    change.audit(entry, f"Deleted {entry} from {tournament}.")
    # It leads to the league, since a private tournament is no longer the coach's to see.
    told = set(entry.parties) - {change.person.id}
    notify(
        told,
        "entry_deleted",
        f"{entry} has been taken off the list for {tournament}.",
        tournament.league,
    )

    open_play = list(Stage.objects.filter(participants__entry=entry))
    erase([entry])
    _forget_unused([entry.team_id])
    for stage in open_play:
        _close_gap_in_seeds(stage)


def _protests_about(entry: Entry) -> QuerySet[Protest]:
    about = Q(home=entry) | Q(visitor=entry)
    for appealed in ("waiver", "inspection"):
        about |= Q(**{f"{appealed}__figure__entry": entry}) | Q(
            **{f"{appealed}__equipment__entry": entry}
        )
    return entry.tournament.protests.filter(about)


def _check_no_season_waiver(waivers: QuerySet[Waiver]) -> None:
    """Other events rely on it, so it must not go unnoticed."""
    in_force = waivers.filter(
        status=Waiver.Status.GRANTED, season_ends__gte=timezone.localdate()
    )
    if waiver := in_force.first():
        raise Conflict(
            f"A waiver granted here holds for the whole season ({waiver}). "
            "The committee chair must revoke it before this can be deleted.",
            way_out=WayOut("See the waiver", waiver.get_absolute_url()),
        )


def _forget_unused(team_ids: list[str]) -> None:
    """A team and its figures last from event to event, so they go only if no other event knows them."""
    erase(TeamFigure.objects.filter(team__in=team_ids, appearances=None))
    erase(Team.objects.filter(id__in=team_ids, entries=None))


def _close_gap_in_seeds(stage: Stage) -> None:
    for seed, participant in enumerate(stage.participants.all(), 1):
        if participant.seed != seed:
            stage.participants.filter(id=participant.id).update(seed=seed)
