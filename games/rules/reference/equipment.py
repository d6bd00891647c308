"""The quick reference on figures and equipment.

`{a.key}` stands for that setting's value.
"""

EQUIPMENT = {
    "Figure types": (
        "A lineman is bent over with its elbows out. An all-purpose figure squats "
        "with its arms down. A backer stands tall with its hands spread. A runner "
        "carries the ball and stiff-arms. A sprinter is slim and leans forward. A "
        "custom figure should be like at least one of these, or like a triple-threat "
        "quarterback."
    ),
    "Quarterback types": (
        "A triple-threat quarterback (TTQB) passes, kicks and runs. A dual-purpose "
        "one (DPQB) passes and runs, and has no handles or extended base. Handles "
        "and knobs count as part of the base. No quarterback may look like an "
        "interior lineman."
    ),
    "A legal figure": (
        "It is not metal, and has a head, a torso, two arms and two legs. One foot "
        "or both touch the platform, and neither reaches past the base. It is "
        "numbered front and back, and painted to match its team. An unnatural part, "
        "such as a lengthened arm, is disqualified whenever you find it."
    ),
    "Jersey numbers": (
        "Quarterbacks, kickers and punters 1–19. Wide receivers 10–19 or 80–89. "
        "Running backs and defensive backs 20–49. Linebackers 50–59 or 90–99. "
        "Offensive linemen 50–79. Defensive linemen 50–79 or 90–99. Tight ends "
        "80–89. A player recreated from before the 1970s keeps his own. Teammates on "
        "the field never share a number."
    ),
    "Size of a figure": (
        "At most {player.height_mm} tall with its platform, "
        "{figure.raised_hand_mm} to a raised hand, and {figure.span_mm} across "
        "the fingertips. With its base it weighs at most {player.weight_g}."
    ),
    "Size of a base": (
        "At most {player.base_length_mm} by {player.base_width_mm}, under a "
        "platform of at most {player.platform_length_mm} by "
        "{player.platform_width_mm}. The figure may overhang it by "
        "{figure.overhang_mm}."
    ),
    "A legal base": (
        "Only the prongs may be altered. It is not raised, concave, chemically "
        "treated or spliced from others (a Frankenstein base), and it stays on its "
        "figure all game. Boat bases may go anywhere but the interior of either line."
    ),
    "Stationary bases": (
        "Felt or the like goes underneath, inside the outline. They need no prongs, "
        "and may hold nothing magnetic."
    ),
    "Throwers and kickers": (
        "At most {special.weight_g} and {special.height_mm} tall, with a body of "
        "{special.body_height_mm}, a throwing hand at {special.hand_height_mm} "
        "and a tee of {special.tee_height_mm}. Springs and metal may serve only to "
        "throw or kick."
    ),
    "Ballast": (
        "Lead tape goes under the platform or base, and putty or glue under the "
        "base. Metallic paint is only for painting or steadying a custom figure. "
        "Nothing may show, mark the field or hinder any figure, and magnets are "
        "banned."
    ),
    "Goal post": (
        "The opening is at most {goal_post.opening_in}. The top of the crossbar is "
        "{goal_post.min_crossbar_in} to {goal_post.crossbar_in} above the field, "
        "and the uprights are at least {goal_post.min_upright_in} tall. It must "
        "line up exactly over the end line."
    ),
    "Board speed": (
        "A fast base takes {board.min_crossing_s} to {board.crossing_s} from "
        "goal line to goal line. The vibration is steady, and seldom topples a "
        "figure."
    ),
    "Markers and chain": (
        "The coaches settle who moves them. Measure the chain from the middle of the "
        "ten-yard mark."
    ),
    "Referee figures": (
        "They may stand on the field to mark a spot, the line or the back of the "
        "pocket. The board may be stopped to move one out of a player's way."
    ),
}
