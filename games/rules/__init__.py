"""The game as pure functions of a log of events.

To record something, load the log in the order it was stored, call `admission.admit`,
and append what it returns. To show the game, call `game.fold`, and `game.as_json` for a
browser. The types of event are in `event_types.TYPES`, and the quick reference is
`reference.reference`.

A spot is always in yards from the goal line of the side with the ball: 20 is its own
20, 80 its opponent's. Plays never score by themselves. One that ends in an end zone
sets `Game.ball.due`, and the console then logs that touchdown or safety.
"""
