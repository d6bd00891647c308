"""The prose of the quick reference. `{a.key}` stands for that setting's value."""

PROCEDURES = {
    "Coin toss": "The visiting coach calls it. The winner takes the kickoff, gives it, or saves the choice "
    "for the second half. The coach without the choice picks an end.",
    "Scoring": "Touchdown {points.touchdown}, field goal {points.field_goal}, safety {points.safety}. A try "
    "is worth {points.try_kick} if kicked from the {spot.try_kick}, or {points.try_play} if run or passed "
    "from the {spot.try_play}. No time runs on a try.",
    "Downs": "The offence has {downs.count} downs to make {downs.yards} yards.",
    "Timeouts": "Each team has {timeout.per_half} a half. One lasts {timeout.full_s} seconds, or "
    "{timeout.short_s} if no play has been run since the last.",
    "Free kicks": "Kick off from the {spot.kickoff}, or from the {spot.safety_kick} after a safety. The "
    "ball must go {kick.free_least_yards} yards. The clock waits until a figure touches it.",
    "Touchbacks": "The ball comes out to the {spot.touchback}, or the {spot.kickoff_touchback} on a free "
    "kick.",
    "Forfeit": "Conceding or being ejected loses the game {points.forfeit}–0.",
}
OVERTIME = {
    "modified_sudden_death": "Toss again and kick off. Any touchdown or safety wins. If the receivers open "
    "with a field goal, the other side has one possession to match or beat it. Otherwise the next score "
    "wins.",
    "both_possess": "Toss again and kick off. Each side is owed one possession, unless the defence scores "
    "on the first. Losing the kickoff spends the receivers' turn. After that a lead wins, or else the next "
    "score.",
}
WITHOUT_BOARD = {
    "Kickoff penalties": "A single penalty is enforced from a newly rolled spot. Two or more cancel out.",
    "Punts into the end zone": "It is a touchback, except that a Long Gain is played through.",
    "Ending the game": "It is for the coaches to see that overtime is over, and both confirm the result.",
}
ON_BOARD = {
    "Huddle": "Both sides may substitute. Counting up, the defence is set at {play_clock.defence_set_s} "
    "seconds and the offence at {play_clock.offence_set_s}. Defensive audibles end at "
    "{play_clock.defence_done_s}, and the snap is due at {play_clock.length_s}.",
    "Audibles": "The offence has {formation.audibles}: pivots, or at most one shift or motion from off the "
    "line. Swapping the kind of quarterback costs none. It then names a pass, or a run and its carrier.",
    "Hurry-up": "Say so first. The figures stay where they are and only the defence substitutes. The "
    "offence is set at {play_clock.offence_set_s} seconds and the defence at {play_clock.defence_done_s}.",
    "Spike or kneel": "Say so first, go under centre, and run the board for {action.kneel_least_board_s} to "
    "{action.kneel_most_board_s} seconds. Nobody is offside.",
    "Time to act": "In seconds: {action.pass_s} to pass, {action.adjust_s} to pivot or adjust, "
    "{action.kick_s} to kick from scrimmage and {action.aim_s} to aim at a loose kick.",
    "Handoff": "The carrier begins entirely behind the quarterback, and the defence has the switch.",
    "Quarterback run": "The offence runs the board, stops before a tackle, and says keep or pitch. The "
    "defence pivots and takes over the switch. A called pass can turn into a scramble the same way.",
    "Passing": "Name the target, then throw. Striking a free receiver completes it, but only the named one "
    "may then pivot. Striking a free defender is an interception, and a free lineman a foul. Anything else "
    "is incomplete, or a fumble if thrown backward.",
    "Fumbles": "A carrier fumbles if it comes off its base or is hit squarely from behind; a blocked kick "
    "is a fumble too. In bounds, the offence flips a coin: heads keeps it, tails hands it to the closest "
    "defender.",
    "Punts and field goals": "Announce the kick, which may be a fake, and run the board for "
    "{action.rush_board_s} s first. A field goal needs a line of scrimmage no farther out than the "
    "{spot.field_goal_range}. A miss that stays in bounds may be returned; otherwise the defence gets the "
    "previous spot or its {spot.missed_field_goal}, whichever is better.",
    "Loose kicks": "Both sides aim their free figures, and the receivers run the board for up to "
    "{action.recover_board_s} seconds. The kickers may keep a free kick, but can only down a punt.",
    "Kicks that leave the board": "Past the end zone, the returner picks a touchback or a return from the "
    "goal line. Off the side, a free kick is a foul and a punt is credited with {kick.flew_out_yards} "
    "yards.",
    "Fair catch": "Call it while the kick is in the air. A hit on the fly is a catch, and on the bounce a "
    "muff. A catch earns one down even with no time left, or a kick off a tee from that spot.",
    "Spotting the ball": "A ball dead outside the hashes comes in to the nearer one. Between them it goes "
    "to the middle.",
}
FORMATIONS = {
    "Every formation": "No more than {formation.figures} a side, all in bounds and clear of the neutral "
    "zone. Leave half a base between figures, or a whole one on a monster field.",
    "The line": "{formation.on_line} or more of the offence stand within a yard of it. The two on the ends "
    "may catch a pass; those inside may not.",
    "Depth": "The offence stays within {formation.depth_yards} yards of the line. Within "
    "{formation.stacking_yards} yards, no receiver or defender is stacked, except one under centre.",
    "Taking the snap": "Straight behind the centre, and no deeper than {formation.passer_yards} yards for a "
    "quarterback, {formation.punter_yards} for a punter or {formation.kicker_yards} for a kicker. One on a "
    "moving base must not set off toward the line.",
    "Kicking off": "On each side of the kicker stand four or more, of whom three are beyond the hash and "
    "one is beyond the numerals.",
    "Receiving a kickoff": "Everyone is {kick.free_least_yards} yards or more from the ball, and five or "
    "more are in the first five yards behind that line.",
}
DEFINITIONS = {
    "Adjustment": "Redirecting a figure after the snap, for which it may be picked up.",
    "Backfield": "The pocket: between the tackles, and {formation.depth_yards} yards back.",
    "Board time": "Time during which the motor is on.",
    "Close line play": "The strip from one end to the other, five yards to each side of the line.",
    "Dead ball": "The carrier is tackled, scores, touches a boundary or turns back toward its own goal.",
    "Double foul": "Each side fouls in the same down. The down is replayed.",
    "Engaged": "Said of a figure that has made contact with an opponent. Any other is free.",
    "Motion and shift": "Moving a figure before the snap: across the field for motion, along it for a shift.",
    "Neutral zone": "The length of the ball, between the two lines.",
    "Pivot": "Turning a figure, or its prongs, without moving it from where it stands.",
    "Safety": "A side puts the ball in its own end zone and it dies there.",
    "Stacked": "Having some part of the base in line behind a team-mate's.",
    "Tackle": "Contact between the carrier's base and that of an opponent who is still upright.",
    "Touchback": "The ball dies in a side's end zone, sent there by the opponent without a score.",
    "Touchdown": "Any part of the carrier's base reaches the goal line.",
    "Under centre": "Up to a yard behind the centre. Any deeper is the shotgun.",
}
CALLS = {
    "Before the snap: backfield": "Show both coaches where it lies.",
    "Before the snap: formations": "Say whether both sides are lined up legally.",
    "Before the snap: quarterback": "Say whether it moves, and whether it is under centre.",
    "At the snap: first move": "If a passer or kicker sets off toward the line, call the false start on it.",
    "At the snap: kick count": "Allow the kick or the fake, or call a block or a false start.",
    "In play: the pocket": "When asked, say whether the quarterback has left the backfield.",
    "In play: the offence's turn": "Say that it is done, or that it was late or wrong.",
    "In play: the defence's turn": "Say that its response is done, or that it was late or wrong.",
    "In play: any foul": "Call a flag as soon as you see it.",
    "In play: helping the runner": "Flag a team-mate who pushes the carrier within one zone.",
    "In play: holding": "Flag a hooking arm on either side.",
    "In play: fumble": "Give where it came loose, who has it, and where.",
    "In play: run": "Give the carrier's number, or say that the quarterback kept it.",
    "In play: pass": "Give its direction, its target and the result, naming any interceptor.",
    "After the play: tackle": "Say who or what ended it, and whether in bounds.",
    "After the play: penalty": "Give the foul, the side, the number, the reason, the decision and the yards.",
    "After the play: new line": "Give the down, the distance and the yard line.",
    "After the play: separation": "Say whether both sides are back onside.",
    "After the play: play clock": "Say what it is set to, and start it.",
}
FRONT_TACKLES = {"Tackle": "The front of an upright opponent's base touches the carrier's base."}
# By whether the figure is barred.
BALLAST = {
    False: {"Fallen ballast": "It may not be put back. The figure plays on, and is rechecked afterwards."},
    True: {"Fallen ballast": "It may not be put back. The figure leaves the game, and is disqualified."},
}
