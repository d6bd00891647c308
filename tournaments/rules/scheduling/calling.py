"""Playing with no times: a freed board calls the next game."""

from dataclasses import replace

from tournaments.rules.scheduling.placing import urgency
from tournaments.rules.scheduling.problem import MINUTE, Game, Problem, Span
from tournaments.rules.scheduling.timeline import Task, Timeline, first_gap


def next_game(problem: Problem, board: str) -> Game | None:
    """Of the ready games that `board` can start now, the one with most waiting on it.

    Now is `problem.starts_at`. The game's coaches are free, rested and available, and
    it ends within the hours and before anything pinned. A pinned game is called to its
    own board once it is due. Mark a called game as begun before asking again.
    """
    now = problem.starts_at
    live = [game for game in problem.games if game.state == "begun"]
    if any(game.fixed and game.fixed.board == board for game in live):
        return None
    # Whatever the clock expected, these are busy until their game is over.
    busy = {person for game in live for person in game.players}
    busy |= {person for game in live if game.fixed for person in game.fixed.officials}
    unfinished = {game.key for game in problem.games if game.state != "finished"}
    due = {
        key
        for key, booking in problem.fixed.items()
        if key in unfinished and booking.board == board and booking.starts_at <= now
    }
    games = [
        replace(game, fixed=None) if game.key in due else game for game in problem.games
    ]
    timeline = Timeline(replace(problem, games=tuple(games)))
    board_keys = [known.key for known in problem.boards]
    board_busy = timeline.boards[board_keys.index(board)]

    def can_start(task: Task) -> bool:
        game = task.game
        return (
            game.state == "ready"
            and not task.release
            and game.fed_by.isdisjoint(unfinished)
            and game.players.isdisjoint(busy)
            and first_gap(task.closed, 0, task.minutes)[0] == 0
            and first_gap(board_busy, 0, task.minutes)[0] == 0
            and problem.is_open(Span(now, now + task.minutes * MINUTE))
        )

    urgencies = urgency(timeline)

    def rank(n: int) -> tuple[bool, int, int]:
        game = timeline.tasks[n].game
        return game.key not in due, urgencies[n], game.round

    choices = [n for n, task in enumerate(timeline.tasks) if can_start(task)]
    return timeline.tasks[min(choices, key=rank)].game if choices else None
