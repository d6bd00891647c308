"""Playing with no times: a freed board calls the next game."""

from dataclasses import replace

from tournaments.rules.scheduling.placing import urgency
from tournaments.rules.scheduling.problem import MINUTE, Game, Problem, Span
from tournaments.rules.scheduling.timeline import Timeline, first_gap


def next_game(problem: Problem, board: str) -> Game | None:
    """The ready game with most waiting on it, of those that `board` can start at `problem.starts_at`.

    Its coaches are free, rested and available, and it ends within the hours and before anything pinned.
    A pinned game is called to its own board once it is due. Mark a called game begun before asking again.
    """
    now, games = problem.starts_at, problem.games
    live = [game for game in games if game.state == "begun"]
    if any(game.fixed and game.fixed.board == board for game in live):
        return None
    # Whatever the clock expected, these are busy until their game is over.
    busy = {
        person
        for game in live
        for person in (*game.players, *(game.fixed.officials if game.fixed else ()))
    }
    unfinished = {game.key for game in games if game.state != "finished"}
    here = {
        key
        for key, booking in problem.fixed.items()
        if booking.board == board and booking.starts_at <= now
    }
    due = here & unfinished
    line = Timeline(
        replace(
            problem,
            games=tuple(replace(g, fixed=None) if g.key in due else g for g in games),
        )
    )
    taken = line.boards[[known.key for known in problem.boards].index(board)]
    choices = [
        (task.game.key not in due, urgent, task.game.round, n)
        for n, (task, urgent) in enumerate(zip(line.tasks, urgency(line), strict=True))
        if task.game.state == "ready"
        and not (
            task.release or task.game.fed_by & unfinished or task.game.players & busy
        )
        and not any(
            first_gap(blocks, 0, task.minutes)[0] for blocks in (task.closed, taken)
        )
        and problem.is_open(Span(now, now + task.minutes * MINUTE))
    ]
    return line.tasks[min(choices)[-1]].game if choices else None
