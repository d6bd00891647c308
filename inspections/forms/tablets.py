from typing import Any

from django import forms
from django.db.models import QuerySet

from inspections.models import HeldUpload, Tablet
from league.forms.fields import model_field
from league.models import Person


class TabletForm(forms.Form):
    name = model_field(
        Tablet, "name", label="Name of the tablet", help_text="Such as “Scale 1”."
    )


class PinForm(forms.Form):
    pin = forms.CharField(
        label="PIN",
        help_text="Four to eight digits. Use one that opens nothing else of yours.",
        max_length=8,
        widget=forms.PasswordInput({"inputmode": "numeric", "autocomplete": "off"}),
    )

    def __init__(self, people: QuerySet[Person], **options: Any) -> None:
        super().__init__(**options)
        self.fields["person"] = forms.ModelChoiceField(
            people, label="For", empty_label=None
        )
        self.order_fields(["person"])


class UnlockForm(forms.Form):
    person = forms.SlugField(max_length=14)
    pin = forms.RegexField(r"\A[0-9]{1,8}\Z")


class UploadsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, upload: HeldUpload) -> str:
        return f"{upload} ({upload.person}, {upload.tablet})"


class ReviewForm(forms.Form):
    accept = forms.TypedChoiceField(
        label="The checked entries should",
        choices=[("yes", "Count, in their author's name"), ("no", "Be discarded")],
        coerce="yes".__eq__,
        widget=forms.RadioSelect,
    )

    def __init__(self, held: QuerySet[HeldUpload], **options: Any) -> None:
        super().__init__(initial={"uploads": list(held)}, **options)
        self.fields["uploads"] = UploadsField(
            held, label="Entries", widget=forms.CheckboxSelectMultiple
        )
        self.order_fields(["uploads"])
