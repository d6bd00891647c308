from typing import Any

from django import forms

from league.forms.fields import model_field, time_zone_field, values_of
from league.models import League
from league.models.records import choices
from league.rules.digests import digest_of
from league.rules.measures import GRAMS, BadMeasure
from league.rules.rulebook import Base
from tournaments.forms.stages import SEASON
from tournaments.models import Stage, Tournament

COMMON_LIMITS_MG = (3350, 4000)


class DetailsForm(forms.Form):
    name = model_field(Tournament, "name")
    starts_on = model_field(
        Tournament, "starts_on", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    ends_on = model_field(
        Tournament, "ends_on", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    venue = model_field(Tournament, "venue")
    registration = model_field(
        Tournament,
        "registration",
        widget=forms.RadioSelect,
        initial=Tournament.Registration.ANYONE,
    )
    cap = model_field(Tournament, "cap")
    public = model_field(Tournament, "public")
    inspection_required = model_field(Tournament, "inspection_required")
    metal_check = model_field(
        Tournament,
        "metal_check",
        label="If figures are inspected, use a metal detector too",
        initial=True,
    )

    def settle_inspection(self, newly_chosen: str | None) -> None:
        """Both boxes start checked, but Football Strategy has no figures to inspect."""
        if newly_chosen == Base.FOOTBALL_STRATEGY:
            self.cleaned_data["inspection_required"] = False
        if not self.cleaned_data.get("inspection_required"):
            self.cleaned_data["metal_check"] = False


def list_help(league: League) -> str:
    if league.solitaire:
        return "One team a line. A line such as “AFC North” starts a division."
    return "One team a line, best seed first: a coach's name, or “team, coach, email”."


class NewTournamentForm(DetailsForm):
    rulebook = forms.ChoiceField(choices=choices(Base))
    teams = forms.CharField(
        label="Teams, if you have the list",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4}),
    )
    weighing = forms.ChoiceField(
        label="Are figures weighed?", required=False, widget=forms.RadioSelect
    )
    weight_limit_g = forms.CharField(label="The limit, in grams", required=False)
    inspection_required = None  # type: ignore[assignment]
    field_order = ["name", "teams", "rulebook", "weighing", "weight_limit_g"]

    def __init__(self, league: League, **options: Any) -> None:
        super().__init__(**options)
        self.fields["teams"].help_text = list_help(league)
        usual = league.editions.newest(Base.ADVANCED).rules.number("player.weight_g")
        limits = sorted({usual, *COMMON_LIMITS_MG})
        weighing: Any = self.fields["weighing"]
        weighing.choices = [
            ("no", "No"),
            *((str(mg), f"Yes, to {GRAMS.show(mg)}") for mg in limits),
            ("other", "Yes, to another limit"),
        ]
        weighing.initial = "no" if league.small_club else str(usual)

    def clean(self) -> None:
        data = self.cleaned_data
        weighing = data.pop("weighing", "") or "no"
        typed = data.pop("weight_limit_g", "")
        data["inspection_required"] = weighing != "no"
        self.settle_inspection(data.get("rulebook"))
        if not data["inspection_required"]:
            return
        try:
            limit = GRAMS.parse(typed) if weighing == "other" else int(weighing)
        except BadMeasure as error:
            problem = str(error) if typed else "Type the limit, such as 3.7."
            self.add_error("weight_limit_g", problem)
        else:
            data["weight_limit_mg"] = limit


class SolitaireSeasonForm(NewTournamentForm):
    """Asks only what one player needs, and goes on to make the schedule."""

    format = forms.ChoiceField(
        label="How will you play it?",
        choices=[
            (SEASON, "A season, week by week"),
            (Stage.Format.SINGLE_ELIMINATION.value, "A bracket: one loss and out"),
            (Stage.Format.OPEN.value, "I will add each game as I play it"),
            ("later", "I will choose from all the formats next"),
        ],
        initial=SEASON,
        widget=forms.RadioSelect,
    )
    games_each = forms.IntegerField(
        label="Games for each team",
        required=False,
        min_value=1,
        max_value=99,
        help_text="Leave it empty, and every team meets every other once.",
    )
    field_order = [
        "name",
        "teams",
        "format",
        "games_each",
        "rulebook",
        "weighing",
        "weight_limit_g",
    ]

    def __init__(self, league: League, **options: Any) -> None:
        super().__init__(league, **options)
        for name in ("ends_on", "venue", "registration", "cap", "metal_check"):
            del self.fields[name]


class PastSeasonForm(forms.Form):
    name = model_field(Tournament, "name", help_text="Such as “2019 season”.")
    starts_on = model_field(
        Tournament,
        "starts_on",
        required=True,
        help_text="Roughly will do. It puts your seasons in order.",
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )


class CopyForm(forms.Form):
    name = model_field(Tournament, "name")
    starts_on = DetailsForm.base_fields["starts_on"]
    teams = forms.BooleanField(
        label="Enter the same teams, seeded by where they finished",
        initial=True,
        required=False,
    )
    rosters = forms.BooleanField(
        label="Bring their rosters too", initial=True, required=False
    )


class TournamentSettingsForm(DetailsForm):
    time_zone = time_zone_field()
    game_minutes = model_field(Tournament, "game_minutes", min_value=1)
    grace_minutes = model_field(Tournament, "grace_minutes")
    rulebook = forms.ChoiceField(
        choices=choices(Base),
        required=False,
        help_text="It can be changed until the first game begins.",
    )
    # Shown only once a new first day or time zone has something to take along.
    move_schedule = forms.TypedChoiceField(
        label="Should these move too?",
        choices=[
            ("yes", "Yes, move them and tell the coaches"),
            ("no", "No, leave them where they are"),
        ],
        coerce=lambda answer: answer == "yes",
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    field_order = [
        "name",
        "starts_on",
        "ends_on",
        "venue",
        "time_zone",
        "rulebook",
        "game_minutes",
        "grace_minutes",
    ]

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        initial = values_of(tournament, TournamentSettingsForm) | {
            "rulebook": tournament.edition.base
        }
        if not tournament.inspection_required:
            # Ready for a director who turns inspection on.
            initial["metal_check"] = True
        super().__init__(initial=initial, **options)
        self.could_move: list[str] = []
        self.games_begun = tournament.matches.begun().count()
        if self.games_begun and "rulebook" not in self.data:
            del self.fields["rulebook"]

    def clean(self) -> None:
        rulebook = self.cleaned_data.get("rulebook")
        self.settle_inspection(
            rulebook if rulebook != self.initial["rulebook"] else None
        )

    def settings(self) -> list[forms.BoundField]:
        return [
            field for field in self.visible_fields() if field.name != "move_schedule"
        ]

    def could_move_digest(self) -> str:
        return digest_of(self.could_move)

    def has_answered(self) -> bool:
        """Whether the choice was made about the very list of moves that applies now."""
        seen = self.data.get("could_move") == self.could_move_digest()
        return seen and self.cleaned_data["move_schedule"] is not None
