from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms

from games.models import Recap
from games.rules.statistics.tables import TYPED, Category
from games.rules.statistics.totals import Player, StatLine
from inspections.models import Figure
from league.forms.fields import GalleryForm, model_field

BLANK_ROWS = 3


class RecapForm(GalleryForm):
    text = model_field(Recap, "text", widget=forms.Textarea({"rows": 8}))
    video = forms.URLField(
        label="Video link",
        help_text="From YouTube, Facebook or anywhere else.",
        required=False,
        max_length=300,
        assume_scheme="https",
    )


class BoxScoreForm(forms.Form):
    """For each category, rows of a player and numbers: those known, then blank ones."""

    def __init__(
        self,
        players: Mapping[Player, Figure],
        lines: Sequence[StatLine],
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.figure_of = {player.key: figure.id for player, figure in players.items()}
        self.choices = [("", "Choose a player")] + [
            (figure.id, f"{player.name} #{player.number}")
            for player, figure in players.items()
        ]
        self.row_counts = {}
        for category in TYPED:
            keys = [column.key for column in category.counted]
            known = [line for line in lines if any(map(line.numbers.get, keys))]
            rows: list[StatLine | None] = [*known, *[None] * BLANK_ROWS]
            self.row_counts[category] = len(rows)
            for place, line in enumerate(rows):
                self._add_row(category, place, line)

    def _add_row(self, category: Category, place: int, line: StatLine | None) -> None:
        self.fields[f"{category.key}_{place}"] = forms.ChoiceField(
            label=f"{category.title}, player {place + 1}",
            choices=self.choices,
            required=False,
            initial=line and self.figure_of.get(line.player.key),
        )
        for column in category.counted:
            self.fields[f"{column.key}_{place}_number"] = forms.IntegerField(
                label=f"{column.label}, player {place + 1}",
                required=False,
                initial=line and line.numbers.get(column.key),
            )

    def _rows(self, category: Category) -> Iterator[tuple[str, dict[str, str]]]:
        """The name of each row's player field, and of its field for each statistic."""
        for place in range(self.row_counts[category]):
            names = {c.key: f"{c.key}_{place}_number" for c in category.counted}
            yield f"{category.key}_{place}", names

    def sections(self) -> Iterator[tuple[Category, list[Any], bool]]:
        """Each category, its rows of fields, and whether it starts unfolded."""
        for number, category in enumerate(TYPED):
            rows = [
                (
                    self[player],
                    [(c.heading, self[names[c.key]]) for c in category.counted],
                )
                for player, names in self._rows(category)
            ]
            in_use = any(player.value() or player.errors for player, _ in rows)
            yield category, rows, number < 3 or in_use

    def clean(self) -> None:
        self.lines: dict[str, dict[str, int]] = defaultdict(dict)
        for category in TYPED:
            for player, names in self._rows(category):
                typed = {key: self.cleaned_data.get(n) for key, n in names.items()}
                numbers = {key: n for key, n in typed.items() if n is not None}
                figure = self.cleaned_data.get(player)
                if numbers and not figure:
                    self.add_error(player, "Choose whose numbers these are.")
                elif figure and numbers.keys() & self.lines[figure].keys():
                    self.add_error(player, "This player is on an earlier row too.")
                elif figure:
                    self.lines[figure] |= numbers
