"""The prose of the quick reference. `{a.key}` stands for that setting's value."""

PROCEDURES = {
    "Coin toss": (
        "Show both faces of the coin, and the visiting coach calls it. The winner "
        "takes the kickoff, gives it, or saves the choice for the second half. The "
        "coach without the choice picks an end."
    ),
    "Scoring": (
        "Touchdown {points.touchdown}, field goal {points.field_goal}, safety "
        "{points.safety}. A try, or extra point, is worth {points.try_kick} if "
        "kicked from the {spot.try_kick}, or {points.try_play} if run or passed "
        "from the {spot.try_play}. No time runs on a try."
    ),
    "Downs": "The offense has {downs.count} downs to make {downs.yards} yards.",
    "Timeouts": (
        "Each team has {timeout.per_half} a half. One lasts {timeout.full_s} "
        "seconds, or {timeout.short_s} if no play has been run since the last."
    ),
    "Free kicks": (
        "Kick off from the {spot.kickoff}, or from the {spot.safety_kick} after "
        "a safety. The ball must go {kick.free_least_yards} yards. The clock waits "
        "until a figure touches it."
    ),
    "Touchbacks": (
        "The ball comes out to the {spot.touchback}, or the "
        "{spot.kickoff_touchback} on a free kick."
    ),
    "Forfeit": "Conceding or being ejected loses the game {points.forfeit}–0.",
    "After the warning": (
        "You may run {penalty.run_off_s} seconds off the clock for a foul by the "
        "offense, or {penalty.run_off_board_s} of board time. For one by the "
        "defense you may allow an extra play."
    ),
    "Your authority": (
        "A game has one referee, and no helper overrules you. Only you take a "
        "question to a higher official. A call is reviewed only at a break in the "
        "game."
    ),
    "Pointing out a fault": (
        "A coach may warn the other of a fault until the ball is in play, and of a "
        "slip in procedure until the down ends. It is a courtesy: each still answers "
        "for their own side."
    ),
    "When the rules are silent": "Go by the NFL's rules and by fair play.",
    "Bench area": (
        "The rulebook sets out a bench area and restricted zones, with distances of "
        "15 and 50 scale yards. The director says how much room to keep clear around "
        "the board, and nobody there may get in the way of a coach or an official."
    ),
}
OVERTIME = {
    "modified_sudden_death": (
        "Toss again and kick off. Any touchdown or safety wins. If the receivers "
        "open with a field goal, the other side has one possession to match or beat "
        "it. Otherwise the next score wins."
    ),
    "both_possess": (
        "Toss again and kick off. Each side is owed one possession, unless the "
        "defense scores on the first. Losing the kickoff spends the receivers' turn. "
        "After that a lead wins, or else the next score."
    ),
}
ON_BOARD = {
    "Huddle": (
        "Both sides may substitute. Counting up, the defense is set at "
        "{play_clock.defence_set_s} seconds and the offense at "
        "{play_clock.offence_set_s}. Defensive audibles end at "
        "{play_clock.defence_done_s}, and the snap is due at "
        "{play_clock.length_s}."
    ),
    "Audibles": (
        "The offense has {formation.audibles}: pivots, or at most one shift or "
        "motion from off the line. Swapping the kind of quarterback costs none. It "
        "then names a pass, or a run and its carrier."
    ),
    "Hurry-up": (
        "Say so first. The figures stay where they are and only the defense "
        "substitutes. The offense is set at {play_clock.offence_set_s} seconds and "
        "the defense at {play_clock.defence_done_s}."
    ),
    "Spike or kneel": (
        "Say so first, go under center, and run the board for "
        "{action.kneel_least_board_s} to {action.kneel_most_board_s} seconds. "
        "Nobody is offside."
    ),
    "Time to act": (
        "In seconds: {action.pass_s} to pass, {action.adjust_s} to pivot or "
        "adjust, {action.kick_s} to kick from scrimmage and {action.aim_s} to "
        "aim at a loose kick."
    ),
    "Handoff": (
        "The carrier begins entirely behind the quarterback, and the defense has the "
        "switch."
    ),
    "Quarterback run": (
        "The offense runs the board, stops before a tackle, and says keep or pitch. "
        "The defense pivots and takes over the switch. A called pass can turn into a "
        "scramble the same way."
    ),
    "Forward pass": (
        "From the offensive zone, name the target and throw within {action.pass_s} "
        "seconds. Striking a free receiver completes it, but only the named one may "
        "then pivot. The defense pivots and takes the switch. Striking a free "
        "defender is an interception, and a free lineman a foul. Striking an engaged "
        "figure, or nobody, is incomplete. With no receiver to throw to, it becomes "
        "a scramble."
    ),
    "Backward pass": (
        "A lateral: any pass that is not thrown toward the opponent's goal line. It "
        "is called, caught and intercepted like a forward pass. But if it strikes an "
        "engaged figure or nobody, it is a fumble. Out of bounds it is dead, and the "
        "next down follows."
    ),
    "Interception": (
        "The side that caught it adjusts first, then the side that threw it, with "
        "{action.adjust_s} seconds each. The side that threw it has the switch for "
        "the return."
    ),
    "Fumbles": (
        "A carrier fumbles if it comes off its base, or if the front of a tackler's "
        "base hits the back of its own. A blocked kick and a missed backward pass "
        "are fumbles too. Out of bounds, go on to the next down. In bounds, the "
        "offense flips a coin: heads keeps it at that spot, and tails hands it to "
        "the closest defender, who may return it unless already in contact."
    ),
    "Setting up a free kick": (
        "Both sides may substitute. The kickers are set at "
        "{play_clock.offence_set_s} seconds and the receivers at "
        "{play_clock.defence_done_s}. The kickers may then audible two figures."
    ),
    "Punts and field goals": (
        "Announce the kick, which may be a fake, and run the board for "
        "{action.rush_board_s} s first. A field goal needs a line of scrimmage no "
        "farther out than the {spot.field_goal_range}. A miss that stays in bounds "
        "may be returned; otherwise the defense gets the previous spot or its "
        "{spot.missed_field_goal}, whichever is better."
    ),
    "Blocked kick": (
        "It is a fumble. If the punter or kicker is tackled before kicking, the down "
        "is over."
    ),
    "Loose kicks": (
        "Both sides aim their free figures, and the receivers run the board for up "
        "to {action.recover_board_s} seconds. A punt or field goal that nobody "
        "reaches, or that the kickers reach, is the receivers' ball there, or a "
        "touchback in the end zone."
    ),
    "Onside kick": (
        "Once a free kick has gone {kick.free_least_yards} yards, the kickers may "
        "recover it. It is dead and theirs at that spot, or a touchdown in the end "
        "zone."
    ),
    "Returning a kick": (
        "The receivers adjust or down the ball, which in the end zone is a "
        "touchback. The kickers then adjust their free figures and have the switch."
    ),
    "Kicks that bounce out": (
        "From the end zone it is a touchback. Anywhere else a free kick is a foul, "
        "and a punt is spotted where it went out."
    ),
    "Kicks that fly off the board": (
        "Past the end zone, the returner picks a touchback or a return from the goal "
        "line. Off the side, a free kick is a foul and a punt is credited with "
        "{kick.flew_out_yards} yards."
    ),
    "Fair catch": (
        "Call it before an unblocked kick lands. A hit on the fly is a catch, and on "
        "the bounce a muff. If it hits nobody, it is down where it lies. A catch "
        "earns one down even with no time left."
    ),
    "Fair-catch kick": (
        "After a fair catch, that side may kick from the spot of the catch, off a "
        "tee. Both sides line up as for a kickoff, but the kick is judged as one "
        "from scrimmage: it can score a field goal, and the kickers cannot keep it."
    ),
    "Who may be moved, and where": (
        "A receiver who makes a catch may be adjusted in the offensive zone, and "
        "only pivoted beyond it. A carrier is not adjusted after a direct handoff, "
        "and only pivoted after a pitch. On a loose ball or a turnover, every free "
        "figure may be adjusted."
    ),
    "Spotting the ball": (
        "A ball dead outside the hashes comes in to the nearer one. Between them it "
        "goes to the middle."
    ),
}
FORMATIONS = {
    "Every formation": (
        "No more than {formation.figures} a side, all in bounds and clear of the "
        "neutral zone. Leave half a base between figures, or a whole one on a "
        "monster field."
    ),
    "The line": (
        "{formation.on_line} or more of the offense stand within a yard of it. The "
        "two on the ends may catch a pass; those inside may not."
    ),
    "Depth": (
        "The offense stays within {formation.depth_yards} yards of the line. "
        "Within {formation.stacking_yards} yards, no receiver or defender is "
        "stacked, except one under center."
    ),
    "Taking the snap": (
        "Straight behind the center, and no deeper than {formation.passer_yards} "
        "yards for a quarterback, {formation.punter_yards} for a punter or "
        "{formation.kicker_yards} for a kicker. One on a moving base must not set "
        "off toward the line. Any of them may pivot on any point of its base to "
        "dodge a rush."
    ),
    "Kickoff formation": (
        "The kicker is in the middle, with the ball on a tee at the "
        "{spot.kickoff}, or the {spot.safety_kick} after a safety. On each side "
        "stand four or more, of whom at least three are beyond the hash and one is "
        "beyond the numerals. The receivers are {kick.free_least_yards} yards or "
        "more from the ball, and five or more are in the first five yards behind "
        "that restraining line."
    ),
    "Backfield and close line play": (
        "The backfield, or pocket, takes in both tackles and goes "
        "{formation.depth_yards} yards back from the line. Close line play is the "
        "strip from one end to the other, five yards to each side of the line."
    ),
}
DEFINITIONS = {
    "Adjustment": "Redirecting a figure after the snap, for which it may be picked up.",
    "Audible": (
        "A change, before the snap, to the play or to a figure's kind, place or "
        "direction."
    ),
    "Board time": "Time during which the motor is on.",
    "Chucking": (
        "A defender holding off the opponent in front of it, base against base."
    ),
    "Dead ball": (
        "The carrier is tackled, scores, touches a boundary or turns back toward its "
        "own goal. A ball that lands or leaves the field is dead too, unless it is a "
        "kick or a fumble that may be recovered."
    ),
    "Disqualified or suspended": (
        "A disqualified figure is out for the rest of the game, and a suspended one "
        "only for a while."
    ),
    "Double foul": (
        "Each side fouls in the same down. The fouls offset, and the down is replayed."
    ),
    "Downed punt": (
        "The kickers touch it first. Spot it at the point nearest the receivers' goal."
    ),
    "Encroachment": "Entering the neutral zone before the snap.",
    "Engaged": (
        "Said of a figure that has made contact with an opponent. Any other is free."
    ),
    "Field goal": "The kick passes between the uprights and over the crossbar.",
    "Free kick and scrimmage kick": (
        "A free kick is a kickoff or the kick after a safety. A scrimmage kick is a "
        "punt or a field goal attempt, and gives up possession."
    ),
    "Impetus": (
        "Whatever a figure did to send the ball on its way. It tells a safety from a "
        "touchback."
    ),
    "Line of scrimmage": (
        "It runs across the field through the front tip of the spotted ball."
    ),
    "Motion and shift": (
        "Moving a figure before the snap: across the field for motion, along it for "
        "a shift."
    ),
    "Neutral zone": (
        "The length of the ball, between the two lines. Nobody is in it before the "
        "snap."
    ),
    "Out of bounds": "Any part of the base is on or over a sideline or an end line.",
    "Pivot": "Turning a figure, or its prongs, without moving it from where it stands.",
    "Post-possession foul": (
        "One by the receivers after a scrimmage kick has crossed the line, on a down "
        "that ends with the ball theirs."
    ),
    "Safety": "A side puts the ball in its own end zone and it dies there.",
    "Short yardage": "Under two yards to go for a first down or a touchdown.",
    "Snap": "Switching the motor on to begin a play from scrimmage.",
    "Stacked": "Having some part of the base in line behind a teammate's.",
    "Tackle": (
        "Contact between the carrier's base and that of an opponent who is still "
        "upright."
    ),
    "Touchback": (
        "The ball dies in a side's end zone, sent there by the opponent without a "
        "score."
    ),
    "Touchdown": "Any part of the carrier's base reaches the goal line.",
    "Under center": "Up to a yard behind the center. Any deeper is the shotgun.",
}
CALLS = {
    "Before the snap: backfield": "Show both coaches where it lies.",
    "Before the snap: formations": "Say whether both sides are lined up legally.",
    "Before the snap: quarterback": (
        "Say whether it moves, and whether it is under center."
    ),
    "At the snap: first move": (
        "If a passer or kicker sets off toward the line, call the false start on it."
    ),
    "At the snap: kick count": (
        "Allow the kick or the fake, or call a block or a false start."
    ),
    "In play: the pocket": (
        "When asked, say whether the quarterback has left the backfield."
    ),
    "In play: the offense's turn": "Say that it is done, or that it was late or wrong.",
    "In play: the defense's turn": (
        "Say that its response is done, or that it was late or wrong."
    ),
    "In play: any foul": "Call a flag as soon as you see it.",
    "In play: helping the runner": (
        "Flag a teammate who pushes the carrier within one zone."
    ),
    "In play: holding": "Flag a hooking arm on either side.",
    "In play: fumble": "Give where it came loose, who has it, and where.",
    "In play: run": "Give the carrier's number, or say that the quarterback kept it.",
    "In play: pass": (
        "Give its direction, its target and the result, naming any interceptor."
    ),
    "After the play: tackle": "Say who or what ended it, and whether in bounds.",
    "After the play: penalty": (
        "Give the foul, the side, the number, the reason, the decision and the yards."
    ),
    "After the play: new line": "Give the down, the distance and the yard line.",
    "After the play: separation": "Say whether both sides are back onside.",
    "After the play: play clock": "Say what it is set to, and start it.",
}
FRONT_TACKLES = {
    "Tackle": "The front of an upright opponent's base touches the carrier's base."
}
# By whether the figure is barred.
BALLAST = {
    False: {
        "Fallen ballast": (
            "It may not be put back. The figure plays on, and is rechecked afterward."
        )
    },
    True: {
        "Fallen ballast": (
            "It may not be put back. The figure leaves the game, and is disqualified."
        )
    },
}
# By title, where the printed rules are unclear and no setting says how they are read.
READINGS = {
    "Bench area": (
        "The drawing is missing from the copy of the rules that Boardtime follows, "
        "so it cannot say what each distance measures. Ask the director."
    ),
    "Who may be moved, and where": (
        "This is pieced together from the labels of a missing drawing. The edges of "
        "the zones and of the pitch area are not known, so settle them with both "
        "coaches before kickoff."
    ),
    "Kickoff formation": (
        "The four, the three and the one are counted among the same figures."
    ),
    "Double foul": (
        "The printed rules give no remedy, so this follows professional football."
    ),
    "Under center": "Exactly one yard back counts as under center.",
    "Figure types": "The types are a guide, and no figure fails for its type alone.",
    "Jersey numbers": "A number outside its range earns a warning, and no penalty.",
}
# By title, each drawing's name in `templates/games/drawings`.
DRAWINGS = {
    "Backfield and close line play": "backfield",
    "Kickoff formation": "kickoff",
    "Taking the snap": "snap",
    "Size of a figure": "figure",
    "Size of a base": "base",
    "Goal post": "goal_post",
}
