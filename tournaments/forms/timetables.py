import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import QuerySet

from league.forms.fields import CellField, MomentField, zone_help
from league.models import Person
from league.rules.spreadsheets.dates import parse_date
from league.rules.words import listed
from tournaments.models import Match, Stage, Tournament, Window
from tournaments.models.timetables import DAY_MINUTES
from tournaments.queries.scheduling.comparisons import MOST_BOARD_COUNTS, MOST_COMPARED
from tournaments.services.scheduling.boards import MOST_BOARDS


def publish_field() -> forms.BooleanField:
    return forms.BooleanField(
        label="Publish at once",
        required=False,
        help_text="Only the people whose games move are told. "
        "Otherwise you can check the draft first.",
    )


class DayForm(forms.Form):
    starts_at = MomentField("First kickoff")
    game_minutes = forms.IntegerField(
        label="Minutes for a game", min_value=1, max_value=DAY_MINUTES
    )
    rest_minutes = forms.IntegerField(
        label="Minutes of rest",
        min_value=0,
        max_value=DAY_MINUTES,
        help_text="Between one coach's games.",
    )


class PlanForm(DayForm):
    def __init__(
        self, stages: Sequence[Stage], due: Sequence[Match], **options: Any
    ) -> None:
        """`due` are the games taken to be under way on paper."""
        super().__init__(**options)
        if due:
            self.fields["move_due_games"] = forms.BooleanField(
                label="Move the games that are already due, too: "
                "they have not kicked off",
                required=False,
                help_text="Otherwise these are taken to be under way: "
                f"{listed(game.label for game in due)}.",
            )
        self.stages = [
            stage for stage in stages if len(stages) > 1 or stage.game_minutes
        ]
        for stage in self.stages:
            self.fields[f"minutes_{stage.id}"] = forms.IntegerField(
                label=f"Minutes for a game in {stage}, if different",
                initial=stage.game_minutes,
                required=False,
                min_value=1,
                max_value=DAY_MINUTES,
            )

    def clean(self) -> dict[str, Any]:
        minutes = {
            stage.id: self.cleaned_data.pop(f"minutes_{stage.id}", None)
            for stage in self.stages
        }
        return {**self.cleaned_data, "stage_minutes": minutes}


class CompareForm(DayForm):
    teams = forms.IntegerField(min_value=2, max_value=MOST_COMPARED)
    boards = forms.CharField(label="Boards, such as 6, 8, 12", max_length=40)
    field_order = ["teams", "boards"]

    def clean_boards(self) -> list[int]:
        words = re.findall(r"[^\s,;]+", self.cleaned_data["boards"])
        numbers = [
            int(word)
            for word in words
            if word.isdecimal() and 1 <= int(word) <= MOST_BOARDS
        ]
        if not 1 <= len(numbers) == len(words) <= MOST_BOARD_COUNTS:
            raise forms.ValidationError(
                f"Give up to {MOST_BOARD_COUNTS} numbers, each from 1 to {MOST_BOARDS}."
            )
        return numbers


class LinesField(forms.CharField):
    """Cleans to a list, with one value of the field `each` for every line."""

    def __init__(self, each: forms.Field, label: str, help_text: str) -> None:
        widget = forms.Textarea({"rows": 3})
        super().__init__(
            label=label,
            help_text=help_text,
            required=False,
            max_length=4000,
            widget=widget,
        )
        self.each = each

    def clean(self, value: Any) -> list[Any]:
        values = []
        for line in filter(str.strip, super().clean(value).splitlines()):
            try:
                values.append(self.each.clean(line))
            except forms.ValidationError as error:
                said = error.messages[0]
                raise forms.ValidationError(
                    said if said.startswith("“") else f"“{line}”: {said}"
                ) from None
        return values


class SeasonForm(forms.Form):
    first_day = forms.DateField(
        help_text="Each later meet is on the same day of the week.",
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    kickoff = forms.TimeField(
        help_text=zone_help(), widget=forms.TimeInput({"type": "time"})
    )
    rounds_a_day = forms.IntegerField(
        label="Rounds at each meet",
        help_text="They follow one another, each as long as a game.",
        min_value=1,
        max_value=20,
        initial=1,
        required=False,
    )
    weeks_apart = forms.IntegerField(
        label="Weeks from one meet to the next",
        min_value=1,
        max_value=52,
        initial=1,
        required=False,
    )
    blackouts = LinesField(
        CellField(parse_date),
        "Dates with no play",
        "One to a line, such as 2027-03-28.",
    )
    venues = LinesField(
        forms.CharField(max_length=100),
        "Venues",
        "One to a line. Games are spread evenly. Meets of several rounds take turns.",
    )

    def clean(self) -> None:
        for name in ("rounds_a_day", "weeks_apart"):
            self.cleaned_data[name] = self.cleaned_data.get(name) or 1


class MakeUpDayForm(forms.Form):
    starts_at = MomentField("First kickoff")
    venue = forms.CharField(max_length=100, required=False)

    def __init__(self, overdue: QuerySet[Match], **options: Any) -> None:
        super().__init__(**options)
        # In a browser, a field called "matches" would hide the form's own method.
        self.fields["games"] = forms.ModelMultipleChoiceField(
            overdue,
            initial=list(overdue),
            widget=forms.CheckboxSelectMultiple,
        )


class AwayForm(forms.Form):
    starts_at = MomentField("From")
    ends_at = MomentField("Until")


class HoursForm(AwayForm):
    kind = forms.ChoiceField(
        label="What to add",
        choices=[
            (kind.value, kind.label) for kind in (Window.Kind.HOURS, Window.Kind.BREAK)
        ],
    )
    field_order = ["kind"]


class DelayForm(forms.Form):
    minutes = forms.IntegerField(
        label="Minutes behind",
        min_value=0,
        max_value=DAY_MINUTES,
        help_text="With 0, nothing is put back unless it has to be.",
    )
    publish = publish_field()


class BoardOutForm(forms.Form):
    starts_at = MomentField("From", required=False, more_help="Leave it empty for now.")
    ends_at = MomentField(
        "Until", required=False, more_help="Leave it empty for until further notice."
    )
    publish = publish_field()

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(**options)
        self.fields["board"] = forms.ModelChoiceField(
            tournament.boards.all(), empty_label="Choose one"
        )
        self.order_fields(["board"])


class ShareForm(forms.Form):
    def __init__(self, people: Sequence[Person], **options: Any) -> None:
        super().__init__(**options)
        for posts in ("referees", "timekeepers"):
            self.fields[posts] = forms.ModelMultipleChoiceField(
                Person.objects.filter(id__in=[person.id for person in people]),
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
