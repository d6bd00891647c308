from collections.abc import Mapping
from typing import Any

from django import forms
from django.db.models import QuerySet

from league.forms.fields import model_field
from tournaments.forms.changes import ChangeForm
from tournaments.models import Entry, Match, Participant, Stage


def team_field(label: str, entries: QuerySet[Entry]) -> forms.Field:
    return forms.ModelChoiceField(
        entries.order_by("name"), label=label, empty_label="Choose a team"
    )


class PairingForm(forms.Form):
    def __init__(
        self, match: Match, names: Mapping[Participant, str], **options: Any
    ) -> None:
        super().__init__(**options)
        field = {participant.id: participant for participant in names}
        for side, source in (
            ("home", match.home_source),
            ("visitor", match.visitor_source),
        ):
            if source:
                self.fields[side] = forms.TypedChoiceField(
                    label=side.capitalize()
                    if match.visitor_source
                    else "The team with the bye",
                    choices=[
                        (participant.id, name) for participant, name in names.items()
                    ],
                    coerce=field.__getitem__,
                    initial=next((p.id for p in names if p.source == source), None),
                )


class AddGameForm(forms.Form):
    day = model_field(
        Match,
        "day",
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def __init__(self, entries: QuerySet[Entry], **options: Any) -> None:
        super().__init__(**options)
        self.fields |= {
            "home": team_field("Home", entries),
            "visitor": team_field("Visitor", entries),
        }
        self.order_fields(["home", "visitor"])


class KeepApartForm(forms.Form):
    def __init__(self, entries: QuerySet[Entry], **options: Any) -> None:
        super().__init__(**options)
        self.fields |= {
            "one": team_field("Keep", entries),
            "other": team_field("Apart from", entries),
        }


class LateEntryForm(ChangeForm):
    def __init__(self, stage: Stage, entries: QuerySet[Entry], **options: Any) -> None:
        super().__init__(**options)
        self.fields["entry"] = team_field("Team", entries)
        groups = sorted(set(stage.participants.values_list("group", flat=True)))
        if len(groups) > 1:
            choices = [
                ("", "Its division, or else the smallest"),
                *((g, stage.group_name(g)) for g in groups),
            ]
            self.fields["group"] = forms.ChoiceField(
                label="Into", choices=choices, required=False
            )


class SubstituteForm(ChangeForm):
    def __init__(self, entries: QuerySet[Entry], **options: Any) -> None:
        super().__init__(**options)
        self.fields["replacement"] = team_field("Replace it with", entries)
