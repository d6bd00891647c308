"""The quick reference of a Football Strategy event.

`{a.key}` stands for that setting's value.
"""

PROCEDURES = {
    "Which rules apply": (
        "Avalon Hill's 1982 rules and charts for Football Strategy, apart from what "
        "is listed here."
    ),
    "Scoring": (
        "Touchdown {points.touchdown}, field goal {points.field_goal}, safety "
        "{points.safety}. An extra point is worth {points.try_kick} if kicked, "
        "or {points.try_play} if run or passed."
    ),
    "Kicks": (
        "Kickoffs, field goals and extra points are rolled with two dice, on the "
        "event's charts."
    ),
    "Kickoff penalties": (
        "For a single penalty, roll again for the spot and move the receivers back "
        "10 yards, or half the distance if they are inside their 20. Two or more "
        "penalties cancel out."
    ),
    "Kickoff fumbles": (
        "Roll again for the spot, where the kickers take the ball. Each further "
        "fumble turns it over again."
    ),
    "Long Gain after a fumble": (
        "The ball is recovered where the Long Gain ends. If that would have been a "
        "touchdown, the kickers take it on their own 20."
    ),
    "A penalty with a Long Gain or a fumble": (
        "Find the last spot, and enforce the penalty from there. The ball stays with "
        "whoever the fumbles left it."
    ),
    "Punts into the end zone": (
        "It is a touchback, except that a Long Gain is played through."
    ),
    "Touchbacks": (
        "The ball comes out to the {spot.touchback}, or the "
        "{spot.kickoff_touchback} on a kickoff."
    ),
    "Ending the game": (
        "It is for the coaches to see that overtime is over. Both press “End game” "
        "with the same score, and the director decides if they cannot agree."
    ),
    "Errors in the program": (
        "Report anything that seems wrong to the director. What the program recorded "
        "stands."
    ),
    "Forfeit": "Conceding or being ejected loses the game {points.forfeit}–0.",
}
NOT_SPELLED_OUT = (
    "The house rules do not spell this case out, so the director may override it."
)
READINGS = {
    "Kickoff penalties": "Half of an odd distance is rounded in the receivers' favor.",
    "Kickoff fumbles": NOT_SPELLED_OUT,
    "Long Gain after a fumble": NOT_SPELLED_OUT,
    "A penalty with a Long Gain or a fumble": NOT_SPELLED_OUT,
    "Errors in the program": "A slip in typing the final score can still be corrected.",
}
