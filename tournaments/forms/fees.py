from decimal import Decimal
from typing import Any

from django import forms

from league.forms.fields import model_field
from tournaments.models import DeskNote, Tournament
from tournaments.rules.fees import NOTHING, read_amount


class DollarsField(forms.CharField):
    """Takes an amount with or without its dollar sign. Empty is nothing."""

    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})

    def clean(self, value: Any) -> Decimal:
        text = super().clean(value)
        amount = read_amount(text) if text else NOTHING
        if amount is None:
            raise forms.ValidationError(
                f"“{text}” is not an amount. Type it like 25 or 12.50."
            )
        return amount


class EventPageForm(forms.Form):
    description = model_field(
        Tournament,
        "description",
        help_text="What a coach should know: when doors open, what to bring, prizes.",
        widget=forms.Textarea({"rows": 5}),
    )
    fee = DollarsField(
        label="Entry fee, in dollars",
        required=False,
        help_text="A new fee also applies to the teams already entered.",
    )
    how_to_pay = model_field(
        Tournament,
        "how_to_pay",
        help_text="Such as “Cash at the door”. Anyone who can see the event sees this.",
    )


class PaymentForm(forms.Form):
    amount = DollarsField(label="Amount, in dollars")
    kind = forms.ChoiceField(
        label="This is",
        choices=[("payment", "A payment"), ("refund", "A refund")],
        initial="payment",
        widget=forms.RadioSelect,
    )


class PaidForm(forms.Form):
    amount = DollarsField(widget=forms.HiddenInput)


class UndoPaymentForm(forms.Form):
    payment = forms.CharField(widget=forms.HiddenInput)


class NoteForm(forms.Form):
    text = model_field(
        DeskNote,
        "text",
        required=False,
        help_text="Only officials, directors and commissioners see it.",
    )
