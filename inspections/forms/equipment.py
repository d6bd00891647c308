from typing import Any

from django import forms
from django.db.models import QuerySet

from inspections.models import Equipment
from league.forms.fields import model_field
from tournaments.models import Board, Entry


class EquipmentForm(forms.Form):
    kind = model_field(Equipment, "kind")
    name = model_field(
        Equipment, "name", help_text="What is written on it, such as “Red foam balls”."
    )

    def __init__(
        self, entries: QuerySet[Entry], boards: QuerySet[Board] | None, **options: Any
    ) -> None:
        """A coach is offered no boards, and must name a team."""
        super().__init__(**options)
        staff = boards is not None
        self.fields["entry"] = forms.ModelChoiceField(
            entries,
            label="Whose is it?",
            required=not staff,
            empty_label="The event's" if staff else None,
        )
        if staff:
            self.fields["board"] = forms.ModelChoiceField(
                boards,
                label="Used at",
                required=False,
                empty_label="No one board",
                help_text="That board is out of service while this fails.",
            )
