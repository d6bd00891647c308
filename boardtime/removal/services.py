"""Deletes a tournament or a team made by mistake. What has been played is kept."""

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from boardtime.removal.erasing import erase
from games.models import Protest
from games.services.honors.removal import check_no_honors
from inspections.models import TeamFigure, Waiver
from league.errors import Conflict, WayOut
from league.models import Actor, Invitation, Notice, Team
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing, lock, publish
from league.services.notices.notices import notify
from league.services.photos import delete_logo
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.entries.fees import balance_of, totals_of
from tournaments.rules.fees import dollars
from tournaments.services.tournaments import people_in


def check_tournament_unused(tournament: Tournament) -> None:
    archive = None
    if not tournament.archived:
        archive = WayOut(
            "Archive it instead", reverse("tournament_archive", args=[tournament.id])
        )
    if played := tournament.matches.played_here().with_teams().first():
        raise Conflict(
            f"{tournament} cannot be deleted, because there has been play in {played}.",
            way_out=archive,
        )
    if tournament.protests.exists():
        raise Conflict(
            f"{tournament} cannot be deleted, because a protest is on record.",
            way_out=archive,
        )
    _check_no_season_waiver(tournament.waivers.all())
    if paid := totals_of(tournament).paid:
        raise Conflict(
            f"{tournament} cannot be deleted, because its teams have paid "
            f"{dollars(paid)}. Refund or undo those payments first.",
            way_out=WayOut(
                "Open the desk", reverse("check_in_desk", args=[tournament.id])
            ),
        )
    check_no_honors(tournament.entries.all())


def delete_tournament(actor: Actor, tournament: Tournament) -> None:
    with changing(actor, Action.EDIT_TOURNAMENT, tournament) as (change, tournament):
        league = tournament.league
        lock(league)
        check_tournament_unused(tournament)
        change.audit(tournament, say("removal.tournament", tournament=tournament))
        readers = people_in(tournament) - {change.person.id}
        phrase = say("removal.your_tournament", tournament=tournament)
        notify(readers, "tournament_deleted", phrase, league)

        teams = list(tournament.entries.values_list("team", flat=True))
        Invitation.objects.filter(scope_id=tournament.id).cancel()
        notices = Notice.objects.filter(person__league=league)
        notices.filter(path__contains=tournament.id).delete()
        erase([tournament])
        _forget_unused(teams)
        publish(league)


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
            way_out=withdraw,
        )
    if _protests_about(entry).exists():
        raise Conflict(
            f"{entry} cannot be deleted, because a protest is on record.",
            way_out=withdraw,
        )
    _check_no_season_waiver(
        Waiver.objects.filter(Q(figure__entry=entry) | Q(equipment__entry=entry))
    )
    if paid := balance_of(entry).paid:
        raise Conflict(
            f"{entry} cannot be deleted, because it has paid {dollars(paid)}. "
            "Refund or undo that first, or withdraw the team instead.",
            way_out=WayOut(
                "See its payments", reverse("entry_payments", args=[entry.id])
            ),
        )
    check_no_honors(Entry.objects.filter(id=entry.id))

    seeded_in = Q(id__in=entry.participations.values("stage"))
    playing_in = Q(id__in=games.values("stage"))
    for stage in Stage.objects.filter(seeded_in | playing_in):
        _check_can_leave(entry, stage, withdraw)


def _check_can_leave(entry: Entry, stage: Stage, withdraw: WayOut | None) -> None:
    """A team can leave only open play, and only if it has no game there."""
    open_play = stage.format == Stage.Format.OPEN and not stage.ended
    if open_play and not stage.later.exists():
        if game := stage.matches.of(entry).with_teams().first():
            raise Conflict(
                f"{entry} is due to play in {game}. Remove that game first.",
                way_out=WayOut(f"Open {game.label}", game.get_absolute_url()),
            )
        return
    if stage.matches.begun().exists():
        raise Conflict(
            f"{entry} cannot be deleted, because play in {stage} has begun.",
            way_out=withdraw,
        )
    raise Conflict(
        f"{entry} is in the draw for {stage}. "
        "Discard the draw, delete the team, and draw again.",
        way_out=WayOut("Discard the draw", reverse("stage_discard", args=[stage.id])),
    )


def delete_entry(actor: Actor, entry: Entry) -> None:
    with changing(actor, Action.MANAGE_ENTRIES, entry, parties=()) as (change, entry):
        tournament = entry.tournament
        league = tournament.league
        lock(league)
        check_entry_unused(entry)
        change.audit(entry, say("removal.entry", entry=entry, tournament=tournament))
        readers = set(entry.parties) - {change.person.id}
        phrase = say("removal.your_entry", entry=entry, tournament=tournament)
        # It leads to the league, since the coach can no longer see a private event.
        notify(readers, "entry_deleted", phrase, league)

        open_play = list(Stage.objects.filter(participants__entry=entry))
        erase([entry])
        _forget_unused([entry.team_id])
        for stage in open_play:
            _close_gap_in_seeds(stage)
        publish(league)


def _protests_about(entry: Entry) -> QuerySet[Protest]:
    about = Q(home=entry) | Q(visitor=entry)
    for appealed in ("waiver", "inspection"):
        about |= Q(**{f"{appealed}__figure__entry": entry})
        about |= Q(**{f"{appealed}__equipment__entry": entry})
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
    """A team and its figures go only if no other event has them."""
    erase(TeamFigure.objects.filter(team__in=team_ids, appearances=None))
    teams = list(Team.objects.filter(id__in=team_ids, entries=None))
    for team in teams:
        delete_logo(team)
    erase(teams)


def _close_gap_in_seeds(stage: Stage) -> None:
    for seed, participant in enumerate(stage.participants.all(), 1):
        if participant.seed != seed:
            stage.participants.filter(id=participant.id).update(seed=seed)
