"""Giving games a board, a time and officials.

`stages.games_of` turns drawn stages into the games of a `problem.Problem`. From there:

    first.first_plan        a good schedule at once
    solver.improve          a better one, slowly; the only module that loads OR-Tools
    checker.check           what is wrong with any schedule
    shortfall.explain       why a plan does not fit, and what would help
    replanning              running late, a board out
    calling.next_game       playing with no times
    officials               referees and timekeepers
    forecast, formats       comparing formats and board counts
    seasons                 weekly dates and venues

`timeline`, `placing` and `bound` are the inside, and work in whole minutes.
"""
