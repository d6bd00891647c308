from collections.abc import Sequence
from typing import Any

from django import forms

from league.forms.fields import model_field
from tournaments.forms.changes import ChangeForm, ReasonForm
from tournaments.models import Adjustment, Entry, Stage
from tournaments.rules.brackets.series import LENGTHS
from tournaments.rules.standings import CHOICES
from tournaments.services.draws.draws import FEED_SETTINGS, SETTINGS
from tournaments.services.draws.stages import OPEN_PLAY_SETTINGS, TABLE_SETTINGS

# A round robin whose rounds are weeks and whose groups are divisions.
SEASON = "season"
FORMATS = [
    (Stage.Format.SINGLE_ELIMINATION, "Single elimination: one loss and a team is out"),
    (Stage.Format.DOUBLE_ELIMINATION, "Double elimination: out at the second loss"),
    (
        Stage.Format.KNOCKOUT_BY_ROUND,
        "Knockout paired round by round: nearly everyone plays from the start",
    ),
    (Stage.Format.ROUND_ROBIN, "Round robin or pools: everyone in a pool meets"),
    (Stage.Format.SWISS, "Swiss: a few rounds, like records meet"),
    (SEASON, "League season: weekly games, by division"),
    (Stage.Format.OPEN, "Open play: coaches add games as they meet"),
]
STEPS = [f"tiebreak_{n}" for n in range(1, 7)]
LAST_ROUNDS = ("The final", "Semifinals", "Quarterfinals", "Round of 16", "Round of 32")
SERIES = [f"best_of_{n}" for n in range(len(LAST_ROUNDS))]


def setting(name: str, **options: Any) -> forms.Field:
    """A blank takes the usual value."""
    return model_field(Stage, name, required=False, **options)


def initial_settings(stage: Stage) -> dict[str, Any]:
    steps = stage.tiebreaks if stage.tiebreaks != "nfl" else Stage().tiebreaks
    own = {name: getattr(stage, name) for name in (*SETTINGS[stage.format], "name")}
    own |= dict(zip(STEPS, steps, strict=False))
    own |= dict(zip(SERIES, stage.last_rounds_best_of, strict=False))
    return own | {"nfl": stage.tiebreaks == "nfl"}


def series_field(label: str, blank: bool = True) -> forms.TypedChoiceField:
    lengths = [(n, f"Best of {n}" if n > 1 else "One game") for n in LENGTHS]
    return forms.TypedChoiceField(
        label=label,
        choices=[("", "The same"), *lengths] if blank else lengths,
        coerce=int,
        empty_value=None,
        required=False,
    )


class TableForm(ChangeForm):
    name = setting("name")
    ties = setting("ties")
    win_points = setting(
        "win_points",
        help_text="Leave it blank to order the standings by win percentage, "
        "or in Swiss by wins.",
    )
    tie_points = setting("tie_points")
    loss_points = setting("loss_points")
    touchdown_points = setting(
        "touchdown_points", help_text="Each score then asks for the touchdowns too."
    )
    max_games = setting("max_games")
    max_meetings = setting("max_meetings")
    min_games = setting(
        "min_games", help_text="A team with fewer ranks below the others."
    )
    nfl = forms.BooleanField(
        label="Break ties as the NFL does, in place of the list", required=False
    )
    difference_cap = setting(
        "difference_cap", help_text="For the capped point difference only."
    )
    forfeit_points = setting("forfeit_points")
    playoff_seeds = setting(
        "playoff_seeds",
        help_text="For each conference: division winners first, then wild cards.",
    )
    withdrawals = setting("withdrawals", widget=forms.RadioSelect)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for n, name in enumerate(STEPS, 1):
            self.fields[name] = forms.ChoiceField(
                label=f"Tiebreaker {n}",
                choices=[("", "None"), *CHOICES],
                required=False,
            )

    def steps(self) -> list[forms.BoundField]:
        return [self[name] for name in STEPS]

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        given = {
            name: data[name]
            for name in ("name", *TABLE_SETTINGS)
            if data.get(name) not in (None, "")
        }
        steps = list(dict.fromkeys(filter(None, (data[name] for name in STEPS))))
        limits = {name: data[name] for name in OPEN_PLAY_SETTINGS}
        return (
            given
            | limits
            | {
                "tiebreaks": "nfl" if data["nfl"] else steps,
                "win_points": data["win_points"],
            }
        )


class DrawForm(TableForm):
    format = forms.ChoiceField(choices=FORMATS, widget=forms.RadioSelect)
    from_stage = forms.ModelChoiceField(
        Stage.objects.none(),
        label="Who plays?",
        required=False,
        empty_label="Every team entered",
    )
    advance_per_pool = setting(
        "advance_per_pool",
        label="Teams that advance from each pool or division",
        help_text="Leave it blank to take the standings' playoff seeds, if any.",
    )
    wild_cards = setting(
        "wild_cards", help_text="The best of the rest, such as the best third places."
    )
    shuffle = forms.BooleanField(
        label="Seed the teams by a random draw", required=False
    )
    checked_in_only = forms.BooleanField(
        label="Leave out teams that have not checked in", required=False
    )
    third_place = setting("third_place")
    consolation = setting(
        "consolation", label="A consolation bracket for those who lose their first game"
    )
    reseed = setting(
        "reseed", label="Reseed each round, so the best seed left meets the worst"
    )
    reset_final = setting(
        "reset_final", label="Replay the final if the unbeaten team loses it"
    )
    best_of = series_field("Each round is", blank=False)
    pools = setting("pools")
    games_each = setting(
        "games_each",
        help_text="Division rivals come first, and other teams fill the rest. "
        "Leave it blank for a full round robin.",
    )
    legs = forms.TypedChoiceField(
        label="Teams meet",
        choices=[(1, "Once"), (2, "Twice: home and away")],
        coerce=int,
        empty_value=None,
        required=False,
    )
    cross_division = setting("cross_division")
    rounds = setting(
        "rounds", help_text="Leave it blank for just enough to find a winner."
    )
    # Given by the second of the two buttons.
    publish = forms.BooleanField(required=False)

    def __init__(self, tables: Any, **options: Any) -> None:
        super().__init__(**options)
        self.tables = tables
        source: Any = self.fields["from_stage"]
        source.queryset = tables
        source.label_from_instance = "The best from {}".format
        for name, label in zip(SERIES, LAST_ROUNDS, strict=True):
            self.fields[name] = series_field(label)

    def last_rounds(self) -> list[forms.BoundField]:
        return [self[name] for name in SERIES]

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data | super().arguments()
        season = data["format"] == SEASON
        format = Stage.Format.ROUND_ROBIN if season else data["format"]
        if season:
            data |= {"weekly": True, "pools": 1}
            if data["games_each"]:
                data["cross_division"] = True
        elif format == Stage.Format.ROUND_ROBIN:
            data |= {"by_division": False, "cross_division": True, "games_each": None}
        if any(data[name] for name in SERIES):
            usual = data["best_of"] or 1
            data["last_rounds_best_of"] = [data[name] or usual for name in SERIES]
        own = (
            "name",
            "publish",
            *SETTINGS[format],
            *(FEED_SETTINGS if data["from_stage"] else ("shuffle", "checked_in_only")),
        )
        return {"format": format} | {
            name: data[name] for name in own if data.get(name) not in (None, "")
        }


class StageNameForm(forms.Form):
    name = model_field(Stage, "name")


class RoundCountForm(ChangeForm):
    rounds = model_field(Stage, "rounds", required=True)


class RoundForm(forms.Form):
    allow_rematch = forms.BooleanField(
        label="Allow a rematch, if there is no other way to pair the teams",
        required=False,
    )


class LotsForm(ReasonForm):
    """A place for each of the teams that only their lots separate."""

    def __init__(self, entries: Sequence[Entry], **options: Any) -> None:
        super().__init__(**options)
        self.entries = entries
        for n, entry in enumerate(entries, 1):
            self.fields[entry.id] = forms.IntegerField(
                label=entry.name, initial=n, min_value=1
            )
        self.order_fields([entry.id for entry in entries])

    def clean(self) -> None:
        given = [
            self.cleaned_data[entry.id]
            for entry in self.entries
            if entry.id in self.cleaned_data
        ]
        if len(set(given)) < len(given):
            raise forms.ValidationError("Give each team a different number.")

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "entries": sorted(self.entries, key=lambda entry: data[entry.id]),
            "reason": data["reason"],
        }


class AdjustmentForm(ChangeForm):
    entry = forms.ModelChoiceField(
        Entry.objects.none(), label="Team", empty_label="Choose one"
    )
    sign = forms.TypedChoiceField(
        label="What happens?",
        choices=[(-1, "It loses points"), (1, "It gets points")],
        coerce=int,
        initial=-1,
        widget=forms.RadioSelect,
    )
    points = forms.IntegerField(label="How many?", min_value=1, max_value=999)
    reason = model_field(
        Adjustment, "reason", help_text="Everyone sees it, under the standings."
    )

    def __init__(self, stage: Stage, **options: Any) -> None:
        super().__init__(**options)
        teams: Any = self.fields["entry"]
        teams.queryset = Entry.objects.filter(participations__stage=stage)

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        points = data["sign"] * data["points"]
        return {"entry": data["entry"], "points": points, "reason": data["reason"]}
