"""Where the lines of a rating's chart go, in the units of its SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from games.rules.honors.ratings import START

# The plot's edges. The picture is 360 by 180, with labels to the left and below.
LEFT, RIGHT, TOP, BOTTOM = 40, 352, 10, 154
# Grid lines are a multiple of this many points apart.
GRID = 25
MOST_BANDS = 4


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float]]
    # Each grid line's rating and height.
    grid: list[tuple[int, float]]

    @property
    def end(self) -> tuple[float, float]:
        return self.points[-1]


def rating_chart(after_each_game: Sequence[float]) -> Chart:
    """The line begins at the starting rating, and needs at least one game."""
    ratings = [START, *after_each_game]
    span = max(ratings) - min(ratings)
    band = GRID * max(1, ceil(span / MOST_BANDS / GRID))
    low = band * floor(min(ratings) / band)
    high = max(band * ceil(max(ratings) / band), low + band)

    def height(rating: float) -> float:
        return round(BOTTOM - (rating - low) / (high - low) * (BOTTOM - TOP), 1)

    stride = (RIGHT - LEFT) / len(after_each_game)
    points = [
        (round(LEFT + games * stride, 1), height(rating))
        for games, rating in enumerate(ratings)
    ]
    grid = [(rating, height(rating)) for rating in range(low, high + 1, band)]
    return Chart(points, grid)
