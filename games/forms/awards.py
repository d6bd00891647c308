from typing import Any

from django import forms

from games.models import Award, AwardWinner
from games.queries.honors.awards import players_by_team
from inspections.models import Figure
from league.forms.fields import model_field
from tournaments.models import Entry, Tournament

NOBODY = ("", "Choose one")


class AwardForm(forms.Form):
    name = model_field(
        Award, "name", help_text="Such as Coach of the Year, Best Painted Team or MVP."
    )
    goes_to = forms.ChoiceField(
        label="Who does it go to?",
        choices=Award.Recipient.choices,
        widget=forms.RadioSelect,
    )


class WinnerForm(forms.Form):
    """Offers the event's coaches, teams or players, whichever the award goes to."""

    entry = forms.ModelChoiceField(Entry.objects.none(), label="Winner")
    figure = forms.ModelChoiceField(Figure.objects.none(), label="Winner")
    note = model_field(
        AwardWinner, "note", help_text="It is public, and goes on the certificate."
    )

    def __init__(self, tournament: Tournament, award: Award, **options: Any) -> None:
        super().__init__(**options)
        field: Any
        if award.goes_to == Award.Recipient.FIGURE:
            del self.fields["entry"]
            field = self.fields["figure"]
            field.queryset = Figure.objects.filter(entry__tournament=tournament)
            teams = players_by_team(tournament).items()
            choices: list[Any] = [(team, list(own.items())) for team, own in teams]
        else:
            del self.fields["figure"]
            field = self.fields["entry"]
            field.queryset = tournament.entries.all()
            choices = _team_choices(tournament, award)
        field.choices = [NOBODY, *choices]
        self.has_candidates = bool(choices)


def _team_choices(tournament: Tournament, award: Award) -> list[tuple[str, str]]:
    entries = tournament.entries.select_related("coach").order_by("name")
    if award.goes_to == Award.Recipient.TEAM:
        return [(entry.id, entry.name) for entry in entries]
    coached = entries.exclude(coach=None).order_by("coach__name", "name")
    return [(entry.id, f"{entry.coach} ({entry})") for entry in coached]
