from typing import Any

from django import forms

from inspections.models import Substance
from league.forms.fields import PhotosField, model_field, prose


class WithPhotos(forms.Form):
    """A browser forgets chosen files when a form fails, so this says so."""

    def add_error(self, field: str | None, error: Any) -> None:
        super().add_error(field, error)
        if self.files and "photos" not in self.errors:
            super().add_error("photos", "Your photos were not kept. Choose them again.")


class SubstanceForm(WithPhotos):
    name = model_field(
        Substance, "name", label="Substance", help_text="Its brand and kind."
    )
    reason = prose("What is it made of, and where would it go?")
    photos = PhotosField()


class ReasonForm(forms.Form):
    reason = prose("Your reason", "The coach will read this.")


class DecisionForm(ReasonForm):
    conditions = prose(
        "Conditions, if you grant it", "Inspectors will see them.", required=False
    )
    # Given by whichever of the two buttons is pressed.
    grant = forms.TypedChoiceField(
        choices=[("yes", "Grant"), ("no", "Refuse")], coerce="yes".__eq__
    )


class PhotosForm(forms.Form):
    photos = PhotosField(required=True)
