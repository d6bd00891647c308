"""What must be true of an event whatever has happened to it.

Each is worked out afresh from the records.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

from django.db import transaction

from boardtime.dashboard.event_day import wall
from boardtime.dashboard.event_day.closing import close_event
from boardtime.dashboard.event_day.console import read_console
from boardtime.dashboard.event_day.next_games import next_games
from games.services.results.results import submit_result
from league.errors import Conflict
from tournaments.models import Timetable
from tournaments.models.matches import OVER, TO_PLAY, UNSETTLED
from tournaments.queries.draws.draws import latest_round
from tournaments.queries.results.tables import is_complete, table_of
from tournaments.queries.scheduling.calendars import appointments
from tournaments.queries.scheduling.under_way import at_boards, under_way
from tournaments.rules.outcomes import played
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.draws.stages import end_stage

# The kinds of line in which the console says that the schedule will not hold.
HOLDUPS = {"draft", "late", "board_out", "no_show", "set_aside", "unsigned"}
NO_GAMES = -1000


def nobody_is_in_two_bracket_games(world):
    open_games = world.games(status__in=("ready", "postponed", *UNSETTLED))
    places = Counter(
        (g.stage_id, team.name)
        for g in open_games
        if not g.stage.has_table
        for team in g.entries
    )
    assert max(places.values(), default=1) == 1, places


def games_under_way_have_working_boards(world):
    playing = world.games(id__in=under_way(world.tournament, world.now))
    assert {game.id for game in world.games(status="live", played_out=False)} <= {
        game.id for game in playing
    }
    boards = [game.board for game in playing if game.board]
    assert not [board for board in boards if board.trouble(world.now)], playing
    assert not [
        game
        for game in world.games(status__in=TO_PLAY)
        if game.board and game.board.fault
    ]


def said_to_hold(world):
    """There is a schedule, and the console finds nothing wrong with it."""
    if not Timetable.of(world.tournament).starts_at:
        return False
    lines = read_console(world.actor, world.tournament, world.now).lines
    return not any(line.kind in HOLDUPS for line in lines)


def the_console_names_any_clash(world):
    """That each game's teams are known by its time is checked by playing, in
    `the_event_can_finish`.
    """
    if not said_to_hold(world):
        return
    world.tournament.refresh_from_db()
    begun = at_boards(world.tournament, world.now)
    games = world.games(status__in=TO_PLAY) + world.games(
        status="live", played_out=False
    )
    for game in games:
        if game.status == "live" and game.starts_at and game.began_at < game.starts_at:
            game.starts_at, game.ends_at = (
                game.began_at,
                game.began_at + (game.ends_at - game.starts_at),
            )
        if game.id not in begun and game.stage.format != "open":
            assert game.board, f"{game} has no board"
            assert game.starts_at > world.now, f"{game} has missed its time"
            assert game.local_day >= world.tournament.starts_on, (
                f"{game} is before the event"
            )
            assert not game.board.trouble(game.starts_at), (
                f"{game} is on a board that is out"
            )
    for one, other in combinations([game for game in games if game.starts_at], 2):
        at_once = one.starts_at < other.ends_at and other.starts_at < one.ends_at
        if at_once and not (one.id in begun and other.id in begun):
            assert not one.board or one.board != other.board, (
                f"{one} and {other} share a board"
            )
            assert set(one.entries).isdisjoint(other.entries), (
                f"{one} and {other} share a team"
            )


def recount(stage):
    """Each team's wins, losses, ties, points for and points against."""
    field = [
        p
        for p in stage.participants.exclude(entry=None)
        if stage.withdrawals != "void" or not p.withdrawn
    ]
    tally = {participant.entry_id: Counter() for participant in field}
    for game in stage.matches.select_related("result"):
        if (
            game.status == "skipped"
            and stage.format == "swiss"
            and game.home_id in tally
        ):
            tally[game.home_id]["wins"] += 1
        if (
            game.status != "final"
            or not {game.home_id, game.visitor_id} <= tally.keys()
        ):
            continue
        result = game.result
        scores = {
            game.home_id: result.home_score,
            game.visitor_id: result.visitor_score,
        }
        for team, scored in scores.items():
            level = not result.winner_id and result.kind == "played"
            tally[team][
                "wins" if result.winner_id == team else "ties" if level else "losses"
            ] += 1
            side = "home" if team == game.home_id else "visitor"
            tally[team]["touchdowns"] += result.stats.get(side, {}).get("touchdowns", 0)
            tally[team].update(
                points_for=scored, points_against=sum(scores.values()) - scored
            )
    for adjustment in stage.adjustments.filter(lifted=False, entry__in=tally):
        tally[adjustment.entry_id]["adjustment"] += adjustment.points
    return tally


def merit(stage, record):
    games = record["wins"] + record["losses"] + record["ties"]
    if not games:
        return NO_GAMES
    half_wins = 2 * record["wins"] + record["ties"]
    if stage.win_points:
        return half_wins + record["touchdowns"] + record["adjustment"]
    return half_wins if stage.format == "swiss" else Fraction(half_wins, games)


def standings_equal_a_recount(world):
    for stage in world.tournament.stages.all():
        if not stage.has_table:
            continue
        rows, tally = table_of(stage), recount(stage)
        columns = ("wins", "losses", "ties", "points_for", "points_against")
        shown = {
            row.entry: [getattr(row, column) for column in columns] for row in rows
        }
        assert shown == {
            team: [record[column] for column in columns]
            for team, record in tally.items()
        }
        for above, below in combinations(rows, 2):
            assert above.group != below.group or merit(
                stage, tally[above.entry]
            ) >= merit(stage, tally[below.entry])


def playoff_places_go_to_teams_that_compete(world):
    for stage in world.tournament.stages.exclude(from_stage=None):
        teams = [
            participant.entry for participant in stage.participants.exclude(entry=None)
        ]
        assert len(teams) == len(set(teams)), teams
        begun = {
            team
            for game in stage.matches.all()
            if game.has_begun or game.kept
            for team in game.entries
        }
        assert not [
            team for team in teams if team.status == "withdrawn" and team not in begun
        ]


def every_screen_agrees(world):
    tournament = world.tournament
    playing = world.games(id__in=under_way(tournament, world.now))
    slides = wall.games_part(tournament).split("<h2>")
    on_wall = {
        int(n)
        for slide in slides
        if slide.startswith("Now")
        for n in re.findall(r">Game (\d+)", slide)
    }
    on_deck = {
        int(n)
        for slide in slides
        if slide.startswith("On deck")
        for n in re.findall(r">Game (\d+)", slide)
    }
    signing = {game.number for game in world.games(status="live", played_out=True)}
    assert on_wall - signing == {game.number for game in playing}
    assert on_deck.isdisjoint(on_wall)

    lines = read_console(world.actor, tournament, world.now).lines
    subjects = {
        f"{game.board}: {game}" if game.board else str(game) for game in playing
    }
    assert subjects <= {line.subject for line in lines}
    assert {line.subject for line in lines if line.kind == "running"} <= subjects

    for seed, coach in world.event.coaches.items():
        own = [game for game in world.games() if f"T{seed}" in map(str, game.entries)]
        _card_agrees(coach, own, playing)
        _calendar_agrees(coach, own)


def _card_agrees(coach, own, playing):
    cards = next_games(coach.actor)
    assert {card.match for card in cards if card.under_way} == set(own) & set(playing)
    if set(own) & set(playing):
        assert cards[0].under_way
    for card in cards:
        game = own[own.index(card.match)]
        assert (card.match.board, card.match.starts_at) == (game.board, game.starts_at)
    times = [
        card.match.starts_at
        for card in cards
        if card.match.starts_at and not card.under_way
    ]
    assert times == sorted(times)


def _calendar_agrees(coach, own):
    calendar = {
        each.id: each for each in appointments(coach.actor) if not each.cancelled
    }
    for game in own:
        will_be_played = game.to_play and all(
            team.status == "entered" for team in game.entries
        )
        if will_be_played and game.starts_at:
            assert (calendar[game.id].starts, calendar[game.id].place) == (
                game.starts_at,
                str(game.board or ""),
            )
        elif (
            game.to_play
            or game.status == "skipped"
            or (game.result and game.result.kind != "played")
        ):
            assert game.id not in calendar or (game.day and will_be_played), game


def the_event_can_finish(world):
    """Plays out the rest in its published order, and then takes that back."""
    now, clean = world.now, said_to_hold(world)
    with transaction.atomic():
        for entry in world.tournament.entries.all():
            if any(not figure.verdict.eligible for figure in entry.figures.all()):
                world.weigh(entry, "3.30")
        while _play_next(world, in_order=clean) or _add_to_tables(world):
            # Rounds that have only now been paired were on no schedule.
            clean = (
                clean
                and not world.tournament.stages.filter(
                    format__in=("swiss", "open", "knockout_by_round")
                ).exists()
            )
        assert not [game for game in world.games() if game.status not in OVER]
        close_event(world.actor, world.tournament)
        _champion_is_supported(world)
        transaction.set_rollback(True)
    world.now = now
    world.tournament.refresh_from_db()


def _play_next(world, in_order):
    left = [game for game in world.in_published_order() if game.status not in OVER]
    # Play that is out of its published turn has to end first.
    left.sort(key=lambda game: game.to_play)
    known = [game for game in left if game.status != "waiting"]
    if not known:
        return False
    for game in left[: left.index(known[0])] if in_order else ():
        unneeded = any(team.status == "withdrawn" for team in game.entries)
        on_time = not known[0].starts_at or game.starts_at >= known[0].starts_at
        assert unneeded or on_time, f"the teams of {game} are not known at its time"
    submit_result(
        world.actor, known[0], played(*((14, 7) if known[0].number % 3 else (3, 10)))
    )
    return True


def _add_to_tables(world):
    """Pairs or ends a Swiss stage, or ends open play, as its director would."""
    for stage in world.tournament.stages.filter(format="knockout_by_round"):
        if not is_complete(stage):
            return pair_next_round(world.actor, stage, publish=True)
    for stage in world.tournament.stages.filter(
        format__in=("swiss", "open"), ended=False
    ):
        if stage.format == "open":
            return end_stage(world.actor, stage)
        if latest_round(stage) < stage.rounds:
            try:
                return pair_next_round(world.actor, stage, publish=True)
            except Conflict:
                return end_stage(world.actor, stage)
    return None


def _champion_is_supported(world):
    tournament, last = world.tournament, world.tournament.stages.last()
    tournament.refresh_from_db()
    champion, games = tournament.champion, world.games(stage=last)
    placings = dict(
        tournament.entries.exclude(placing=None).values_list("id", "placing")
    )
    assert [team for team, place in placings.items() if place == 1] == (
        [champion.id] if champion else []
    )
    if last.has_table:
        tally = recount(last)
        stayed = [p.entry_id for p in last.participants.filter(withdrawn=False)]
        best = max((merit(last, tally[team]) for team in stayed), default=NO_GAMES)
        assert champion or best == NO_GAMES
        assert not champion or (
            champion.id in stayed and merit(last, tally[champion.id]) == best
        )
    elif champion:
        title = [
            game
            for game in games
            if game.bracket in ("main", "losers", "final") and game.result
        ]
        leads = Counter()
        for game in title:
            if champion in game.entries:
                winner = game.result.winner_id
                lead = 0 if winner is None else 1 if winner == champion.id else -1
                leads[game.bracket, game.round] += lead
        losses = [pairing for pairing, lead in leads.items() if lead <= 0]
        lives = 2 if last.format == "double_elimination" else 1
        assert len(losses) < lives or any(game.kept for game in games), losses
    else:
        no_winner = [
            game for game in world.games() if game.result and not game.result.winner_id
        ]
        assert (
            no_winner
            or tournament.entries.filter(status="withdrawn").exists()
            or not world.games(status="final")
        )
