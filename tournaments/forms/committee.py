from datetime import date
from typing import Any

from django import forms
from django.utils import timezone

from league.forms.fields import prose
from league.models import CommitteeItem
from tournaments.models import Tournament
from tournaments.queries.committee import (
    could_change_over,
    earliest_start,
    usually_change_over,
)


class AdoptionForm(forms.Form):
    starts_on = forms.DateField(
        label="In force from",
        help_text="Games begun and readings taken before then keep their edition.",
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    tournaments = forms.ModelMultipleChoiceField(
        Tournament.objects.none(),
        label="Tournaments that change over on that day",
        help_text="One that is not checked keeps its edition to the end. "
        "New tournaments take the new one.",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    answer = prose(
        "Your remarks",
        "Anyone can read them, and the proposal, in the rulebook.",
        required=False,
    )

    def __init__(self, proposal: CommitteeItem, **options: Any) -> None:
        # A question or a report amends no rulebook. The service refuses to adopt it.
        def first() -> date | None:
            if not proposal.base:
                return None
            return earliest_start(
                proposal.league.editions.newest(proposal.base), timezone.now()
            ).date()

        super().__init__(
            initial={"starts_on": first, "tournaments": usually_change_over(proposal)},
            **options,
        )
        self.fields["tournaments"].queryset = could_change_over(proposal).order_by(  # type: ignore[attr-defined]
            "name"
        )
        if not could_change_over(proposal).exists():
            del self.fields["tournaments"]


class FeedbackForm(forms.Form):
    text = prose(
        "What would you like to know?", "Its directors reply on the Committee page."
    )
