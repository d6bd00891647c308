"""All that an official measures or looks for. Keys are stored, so never change."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from inspections.rules.rosters import Kind
from league.rules.measures import (
    COUNT,
    GRAMS,
    INCHES,
    MILLIMETRES,
    SECONDS,
    YARDS,
    YEAR,
    Unit,
)


class Gear(StrEnum):
    BOARD = "board"
    MOTOR = "motor"
    BALL = "ball"
    GOAL_POST = "goal_post"
    MARKER = "marker"
    KIT = "kit"

    @property
    def label(self) -> str:
        return "game kit" if self is Gear.KIT else self.value.replace("_", " ")


Sort = Kind | Gear
FIGURES = tuple(Kind)
PLAYERS = (Kind.PLAYER,)
SPECIALS = (Kind.THROWER, Kind.KICKER, Kind.TRIPLE_THREAT)
THROWERS = (Kind.THROWER, Kind.TRIPLE_THREAT)
KICKERS = (Kind.KICKER, Kind.TRIPLE_THREAT)


@dataclass(frozen=True)
class Measure:
    """Its limits are the rulebook's `group.key` and `group.min_key`, if they exist."""

    label: str
    unit: Unit
    sorts: Collection[Sort]
    # Nothing passes without it. An attestation covers the other measures.
    required: bool = False
    # The minimum, in thousandths, where the rulebook has no setting for one.
    least: int = 0


@dataclass(frozen=True)
class Check:
    """Judged by eye or gauge, and recorded only when it is at fault."""

    label: str
    sorts: Collection[Sort]
    waivable: bool = True
    # The settings that give the gauge's size, and that turn the check on.
    gauge: str = ""
    only_if: str = ""


WEIGHT = "weight_g"
MEASURES = {
    WEIGHT: Measure("Weight", GRAMS, FIGURES, required=True),
    "height_mm": Measure("Height", MILLIMETRES, FIGURES),
    "raised_hand_mm": Measure("Height of a raised hand", MILLIMETRES, PLAYERS),
    "span_mm": Measure("Fingertip span", MILLIMETRES, FIGURES),
    "platform_length_mm": Measure("Platform length", MILLIMETRES, PLAYERS),
    "platform_width_mm": Measure("Platform width", MILLIMETRES, PLAYERS),
    "base_length_mm": Measure("Base length", MILLIMETRES, PLAYERS),
    "base_width_mm": Measure("Base width", MILLIMETRES, PLAYERS),
    "body_height_mm": Measure("Body height", MILLIMETRES, SPECIALS),
    "hand_height_mm": Measure("Throwing-hand height", MILLIMETRES, THROWERS),
    "tee_height_mm": Measure("Tee height", MILLIMETRES, KICKERS),
    "kick_yd": Measure("Kick distance", YARDS, KICKERS),
    "model_year": Measure("Model year", YEAR, SPECIALS),
    "crossing_s": Measure("Crossing time", SECONDS, [Gear.BOARD], required=True),
    "length_in": Measure("Length", INCHES, [Gear.BOARD]),
    "height_in": Measure("Height", INCHES, [Gear.MARKER]),
    "width_in": Measure("Width", INCHES, [Gear.BOARD, Gear.MARKER]),
    "length_mm": Measure("Length", MILLIMETRES, [Gear.BALL]),
    "width_mm": Measure("Width", MILLIMETRES, [Gear.BALL]),
    "thickness_mm": Measure("Thickness", MILLIMETRES, [Gear.BALL]),
    "opening_in": Measure("Goal opening", INCHES, [Gear.GOAL_POST]),
    "crossbar_in": Measure("Crossbar height", INCHES, [Gear.GOAL_POST]),
    "upright_in": Measure("Upright height", INCHES, [Gear.GOAL_POST]),
    "balls": Measure("Number of balls", COUNT, [Gear.KIT]),
    "goal_posts": Measure("Number of goal posts", COUNT, [Gear.KIT], least=1000),
}

CHECKS = {
    "overhang": Check(
        "Overhangs its base past the gauge", FIGURES, gauge="figure.overhang_mm"
    ),
    "forward_hands": Check(
        "Forward hands wider than the gauge", FIGURES, gauge="figure.forward_hands_mm"
    ),
    "ballast_material": Check(
        "Ballast other than lead tape, putty, paint, glue or an approved one", FIGURES
    ),
    "tape_place": Check("Lead tape that is not under the platform or base", FIGURES),
    "putty_place": Check("Putty or ballast glue that is not under the base", FIGURES),
    "metallic_paint": Check(
        "Metallic paint not used to paint or steady a custom figure", FIGURES
    ),
    "ballast_showing": Check("Tape or putty showing", FIGURES),
    "ballast_drags": Check("Ballast that slows or stops it", FIGURES),
    "ballast_residue": Check("Ballast that marks the field", FIGURES),
    "ballast_impedes": Check("Ballast that gets in another player's way", FIGURES),
    "ballast_put_back": Check("Fallen ballast put back on", FIGURES),
    "metal": Check("Metal in or on the figure", PLAYERS),
    "special_metal": Check(
        "Metal or a spring that does not help it throw or kick", SPECIALS
    ),
    "magnet": Check("A magnet in the figure or base", FIGURES),
    "unnatural_part": Check("A stretched or unnatural part", FIGURES),
    "anatomy": Check("Not a whole football player in a playing pose", FIGURES),
    "lineman_quarterback": Check("A quarterback posed as an interior lineman", FIGURES),
    "feet": Check("No foot on the platform, or a foot outside the base", FIGURES),
    "numbers": Check("No number on the front or the back", FIGURES),
    "uniform": Check(
        "Paint that does not match its team", (Kind.PLAYER, Kind.THROWER, Kind.KICKER)
    ),
    "giant_base": Check("A base too big for proper spacing", FIGURES),
    "base_altered": Check("A base altered outside, or made taller", FIGURES),
    "base_loose": Check("A base that comes off, or was changed in a game", FIGURES),
    "boat_base": Check("A boat base on an interior lineman", PLAYERS),
    "base_treated": Check("A chemically treated base", FIGURES),
    "base_spliced": Check("A base spliced from others", FIGURES),
    "base_concave": Check("A concave base", FIGURES),
    "stationary_base": Check(
        "A stationary pad that is heavy, rough or sticks out", FIGURES
    ),
    "unfit": Check("Not built for throwing or kicking", SPECIALS),
    "platform_seating": Check(
        "A platform that is raised or leaves base uncovered", SPECIALS
    ),
    "monster_field": Check("Called a monster field but smaller than one", [Gear.BOARD]),
    "wiring": Check(
        "Bare wire, frayed wire or a bad connection",
        [Gear.BOARD, Gear.MOTOR],
        waivable=False,
    ),
    "controls": Check("No switch or no tuning knob", [Gear.BOARD, Gear.MOTOR]),
    "vibration": Check("Uneven vibration, or figures topple", [Gear.BOARD, Gear.MOTOR]),
    "ball_shape": Check("Not oval, or loses its shape", [Gear.BALL]),
    "ball_material": Check("Metal or abrasive", [Gear.BALL]),
    "post_alignment": Check("Will not line up with the end line", [Gear.GOAL_POST]),
    "marker_visibility": Check("Hard to see", [Gear.MARKER]),
    "chain": Check("A chain that is not ten yards, center to center", [Gear.MARKER]),
    "kit_power": Check("No field, motor or corded remote", [Gear.KIT]),
    "kit_play": Check("No balls, or no movable goal post", [Gear.KIT]),
    "kit_markers": Check("No yard marker, chain or coin", [Gear.KIT]),
    "not_tudor": Check(
        "A part not made by Tudor", (*FIGURES, *Gear), only_if="inspection.tudor_only"
    ),
}
