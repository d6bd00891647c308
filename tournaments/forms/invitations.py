from django import forms


class InviteEveryoneForm(forms.Form):
    # Set by the button that is pressed.
    by_email = forms.BooleanField(required=False)
    again = forms.BooleanField(
        label="Include those who are already invited",
        help_text="Their earlier links and cards stop working.",
        required=False,
    )
