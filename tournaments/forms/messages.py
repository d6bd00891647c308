from typing import Any

from django import forms

from league.forms.fields import prose
from tournaments.queries.messages import Group


class MessageForm(forms.Form):
    text = prose("Message")
    field_order = ["people", "text"]

    def __init__(self, group: Group, **options: Any) -> None:
        super().__init__(**options)
        self.fields["people"] = forms.MultipleChoiceField(
            label="To",
            choices=[
                (person.id, f"{person.name} ({person.reach})")
                for person in group.people
            ],
            initial=[person.id for person in group.people],
            widget=forms.CheckboxSelectMultiple,
            help_text="Untick anyone who should not get it.",
            error_messages={
                "required": "Check at least one person.",
                "invalid_choice": "Someone has just left this group. "
                "Check the list and send it again.",
            },
        )
        self.order_fields(self.field_order)
