"""Fields that several apps' forms use."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.functional import lazy

from league.errors import Refusal
from league.models import League, Photo
from league.models.leagues import time_zones
from league.models.records import Record
from league.rules.spreadsheets.cells import parse_email
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.grid import tidy
from league.services.photos import prepare_logo, prepare_photos

AMERICAN_ZONES = {
    "America/New_York": "Eastern (New York)",
    "America/Chicago": "Central (Chicago)",
    "America/Denver": "Mountain (Denver)",
    "America/Phoenix": "Arizona (Phoenix)",
    "America/Los_Angeles": "Pacific (Los Angeles)",
    "America/Anchorage": "Alaska (Anchorage)",
    "Pacific/Honolulu": "Hawaii (Honolulu)",
}


def model_field(model: type[Any], name: str, **options: Any) -> forms.Field:
    """A model's field for a plain form. A ModelForm would do a service's job."""
    field: forms.Field = model._meta.get_field(name).formfield(**options)
    return field


def values_of(record: object, form: type[forms.Form]) -> dict[str, Any]:
    return {
        name: getattr(record, name)
        for name in form.base_fields
        if hasattr(record, name)
    }


def prose(label: str, help_text: str = "", required: bool = True) -> forms.CharField:
    widget = forms.Textarea({"rows": 3})
    return forms.CharField(
        label=label,
        help_text=help_text,
        required=required,
        max_length=4000,
        widget=widget,
    )


class CellField(forms.CharField):
    """Reads what is typed as forgivingly as an import reads a cell."""

    def __init__(self, parse: Callable[[str], object], **options: Any) -> None:
        super().__init__(**options)
        self.parse = parse

    def clean(self, value: Any) -> Any:
        text = tidy(super().clean(value))
        try:
            return text and self.parse(text)
        except SpreadsheetError as error:
            raise forms.ValidationError(f"“{text}” {error}") from None


def email_field(**options: Any) -> CellField:
    """For someone else's address, which is often pasted with their name."""
    return CellField(parse_email, max_length=254, widget=forms.EmailInput, **options)


def _name_zone(more: str = "") -> str:
    zone = timezone.get_current_timezone_name().replace("_", " ")
    return f"{zone} time. {more}".strip()


zone_help = lazy(_name_zone, str)


class MomentField(forms.DateTimeField):
    """A day and a time in the `zone` given to `form_page`, which its help names."""

    def __init__(self, label: str, more_help: str = "", **options: Any) -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
        options.setdefault("help_text", zone_help(more_help))
        super().__init__(label=label, widget=widget, **options)

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as error:
            if error.code == "ambiguous_timezone":
                raise forms.ValidationError(
                    "The clocks change at that hour. Choose another time."
                ) from None
            raise

    def has_changed(self, initial: Any, data: Any) -> bool:
        # The box holds no seconds.
        return super().has_changed(
            initial and initial.replace(second=0, microsecond=0), data
        )


class PhotoInput(forms.FileInput):
    allow_multiple_selected = True


class PhotosField(forms.FileField):
    """Cleans to prepared photos, so that the slow work is done before any lock."""

    def __init__(self, label: str = "Photos", required: bool = False) -> None:
        widget = PhotoInput(
            {"accept": "image/jpeg,image/png,image/webp", "multiple": True}
        )
        help_text = (
            "A phone saves your location inside each photo. "
            "Boardtime deletes that before keeping it."
        )
        super().__init__(
            label=label, required=required, widget=widget, help_text=help_text
        )

    def clean(self, data: Any, initial: Any = None) -> list[bytes]:
        if self.required and not data:
            raise forms.ValidationError("Choose a photo.")
        try:
            return prepare_photos(data or [])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


def _zone_choices() -> list[tuple[str, str]]:
    others = [name for name in time_zones() if name not in AMERICAN_ZONES]
    return [
        ("", "Choose one"),
        *AMERICAN_ZONES.items(),
        *((name, name.replace("_", " ")) for name in others),
    ]


def time_zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=_zone_choices,
        help_text="Game times are shown in this zone.",
        widget=forms.Select({"data-guess-zone": ""}),
    )


class LogoField(forms.FileField):
    """Cleans to a prepared logo, or to None if no file was chosen."""

    def __init__(self, label: str) -> None:
        widget = forms.FileInput({"accept": "image/jpeg,image/png,image/webp"})
        help_text = "A square picture works best. Anyone can see it."
        super().__init__(
            label=label, required=False, widget=widget, help_text=help_text
        )

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        try:
            return prepare_logo(data) if data else None
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


def color_field(label: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=forms.ColorInput)


def league_kind_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label="What kind of league is it?",
        choices=League.Kind.choices,
        initial=League.Kind.CLUB,
        required=False,
        widget=forms.RadioSelect,
    )


class GalleryForm(forms.Form):
    """Adds photos to a record, and offers to remove those that it has."""

    photos = PhotosField("Add photos")
    remove_photos = forms.MultipleChoiceField(
        required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, subject: Record | None, **options: Any) -> None:
        super().__init__(**options)
        # The page draws these itself, each beside its checkbox.
        self.gallery = list(Photo.on(subject)) if subject else []
        removable: Any = self.fields["remove_photos"]
        removable.choices = [(photo.id, "") for photo in self.gallery]

    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in GalleryForm.base_fields]
