"""The demo's knockout events: one finished, one under way and one not yet drawn."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.utils import timezone

from boardtime.demo.cast import TEAMS, Club, address_of
from boardtime.demo.inspections import inspect_everything
from boardtime.demo.sheets import live_game, signed_game
from games.services.protests.protests import file_protest
from games.services.results.results import submit_result
from inspections.services.rosters.rosters import fill_roster, reuse_roster
from league.models import Actor
from league.rules.access import Role
from league.services.accounts.accounts import create_account
from league.services.people.claims import claim_record
from league.services.people.people import add_person
from tournaments.models import Match, Stage, Tournament
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Outcome, played
from tournaments.services.draws.draws import draw_stage
from tournaments.services.draws.stages import publish_stage
from tournaments.services.entries.entries import add_entry, register
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.schedules import place_match
from tournaments.services.tournaments import create_tournament

# What a team may score in a quarter.
POINTS = (0, 0, 3, 7, 7, 10)


def open_event(
    club: Club, name: str, teams: int, days_from_now: int, **details: Any
) -> Tournament:
    director = club.staff(Role.DIRECTOR)
    day = timezone.localdate(timezone=club.league.zone)
    details |= {
        "starts_on": day + timedelta(days=days_from_now),
        "registration": Tournament.Registration.ANYONE,
    }
    tournament = create_tournament(director, club.league, name, **details)
    for seed, team in enumerate(list(TEAMS)[:teams], 1):
        add_entry(director, tournament, team, club.person(TEAMS[team]), seed=seed)
    return tournament


def last_quarter_hour() -> datetime:
    now = timezone.now()
    return now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)


def some_score(rng: Random) -> Outcome:
    while True:
        quarters = [[rng.choice(POINTS), rng.choice(POINTS)] for _ in range(4)]
        outcome = played(None, None, quarters)
        if outcome.winner:
            return outcome


def play_out(club: Club, tournament: Tournament, rng: Random) -> None:
    while match := tournament.matches.filter(status=Status.READY).first():
        submit_result(club.staff(Role.REFEREE), match, some_score(rng))


def finished_event(club: Club) -> None:
    tournament = open_event(
        club,
        "Summer Shootout",
        11,
        -120,
        venue="Port Ellery Library",
        inspection_required=False,
    )
    draw_stage(
        club.staff(Role.DIRECTOR),
        tournament,
        Stage.Format.SINGLE_ELIMINATION,
        publish=True,
    )
    play_out(club, tournament, Random(4))


def next_event(club: Club) -> None:
    tournament = open_event(
        club, "Frostbite Open", 5, 42, venue="Alder Falls Community Hall"
    )
    for entry in tournament.entries.all()[2:4]:
        reuse_roster(club.coach(entry), entry)
        fill_roster(club.coach(entry), entry)
    register(
        club.coach("Felt Rockets"), tournament, "Pocket Rockets", child="Maya O'Neil"
    )
    newcomer = add_person(club.commissioner, club.league, "Vic Trudeau")
    add_entry(club.staff(Role.DIRECTOR), tournament, "Northern Lights", newcomer)
    account = create_account("Victor Trudeau", address_of("Victor Trudeau"), None)
    claim_record(
        Actor(account), newcomer, "Walt signed me up at the library in August."
    )


def event_under_way(club: Club) -> None:
    tournament = open_event(club, "Harvest Bowl", 8, 0, venue="Maple Street Fire Hall")
    director = club.staff(Role.DIRECTOR)
    referee = club.staff(Role.REFEREE)
    inspect_everything(club, tournament)
    stage = draw_stage(director, tournament, Stage.Format.SINGLE_ELIMINATION)
    _schedule(club, tournament)
    publish_stage(director, stage)
    first, second, third, fourth = tournament.matches.filter(round=1)
    signed_game(club, first)
    submit_result(referee, second, played(13, 17))
    file_protest(
        club.coach(second.home),
        second,
        "The last touchdown came after time had run out.",
        "End of a period",
        4,
    )
    submit_result(club.coach(third.home), third, played(21, 14))
    live_game(club, fourth, Role.REFEREE)


def _schedule(club: Club, tournament: Tournament) -> None:
    director = club.staff(Role.DIRECTOR)
    add_boards(director, tournament, 4)
    boards = list(tournament.boards.all())
    start = last_quarter_hour() - timedelta(minutes=45)
    matches: list[Match] = list(tournament.matches.all())
    for match in matches:
        same_round = [other for other in matches if other.round == match.round]
        board = boards[same_round.index(match)]
        place_match(
            director,
            match,
            board=board,
            starts_at=start + timedelta(hours=2 * (match.round - 1)),
        )
