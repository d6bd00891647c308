"""The words that rosters use for uniforms, kinds of figure and positions.

Each is written in lower case, with "_" between its words.
"""

import re

from inspections.rules.rosters import Kind, Position, Uniform
from league.rules.spreadsheets.cells import plain

UNIFORMS = {
    **dict.fromkeys(("dark", "d", "home", "color", "colour"), (Uniform.DARK,)),
    **dict.fromkeys(("white", "w", "away", "road", "light"), (Uniform.WHITE,)),
    "both": tuple(Uniform),
}
KINDS = {
    **{kind.value: kind for kind in Kind},
    "passer": Kind.THROWER,
    "ttqb": Kind.TRIPLE_THREAT,
    "triple_threat_quarterback": Kind.TRIPLE_THREAT,
}
OTHER_NAMES = {
    Position.QUARTERBACK: "qb",
    Position.KICKER: "k pk placekicker place_kicker",
    Position.PUNTER: "p",
    Position.RECEIVER: "wr se fl wide_receiver wideout split_end flanker slot",
    Position.RUNNING_BACK: "rb fb tb wb fullback halfback tailback wingback",
    Position.TIGHT_END: "te",
    Position.H_BACK: "hb",
    Position.OFFENSIVE_LINE: (
        "ol c g t oc og ot lg rg lt rt ls center guard tackle long_snapper "
        "offensive_lineman offensive_guard offensive_tackle "
        "left_guard right_guard left_tackle right_tackle"
    ),
    Position.DEFENSIVE_LINE: (
        "dl de dt ng nt lde rde ldt rdt le re edge defensive_lineman "
        "defensive_end defensive_tackle nose_guard nose_tackle"
    ),
    Position.LINEBACKER: (
        "lb mlb ilb olb wlb slb llb rlb lolb rolb lilb rilb "
        "middle_linebacker inside_linebacker outside_linebacker"
    ),
    Position.CORNERBACK: "cb db lcb rcb nb corner nickel defensive_back",
    Position.SAFETY: "s fs ss saf free_safety strong_safety",
}
# Real positions that the rules on jersey numbers say nothing about.
UNRULED = "kr pr h st ath holder returner kick_returner punt_returner special_teams"
POSITIONS: dict[str, Position | None] = {
    **{position.value: position for position in Position},
    **{
        name: position
        for position, names in OTHER_NAMES.items()
        for name in names.split()
    },
    **dict.fromkeys(UNRULED.split()),
}


def word_key(text: str) -> str:
    return re.sub("[ -]", "_", plain(text).rstrip("."))


def position_key(text: str) -> str:
    """The first of "WR/KR" or "DE-LB", and without the depth chart's 2 in "WR2"."""
    key = word_key(re.split(r"[/,&]", text)[0].strip())
    if key in POSITIONS:
        return key
    return re.sub(r"_.*|\d$", "", key)
