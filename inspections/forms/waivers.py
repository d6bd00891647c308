from django import forms

from inspections.rules.limits import MEASURES
from league.forms.fields import prose


class WaiverRequestForm(forms.Form):
    rule = forms.ChoiceField(choices=[(rule, f"{m.label} ({m.unit.symbol})") for rule, m in MEASURES.items()])
    value = forms.CharField(
        label="Up to",
        help_text="The most that you ask to be allowed. The figure fails again if it measures more.",
        max_length=20,
        widget=forms.TextInput({"inputmode": "decimal"}),
    )
    reason = prose("Why should it play?")


class DecisionForm(forms.Form):
    reason = prose("Your reason", "The coach will read this.")
    # Given by whichever of the two buttons is pressed.
    grant = forms.TypedChoiceField(choices=[("yes", "Grant"), ("no", "Refuse")], coerce="yes".__eq__)
