"""What teams and leagues share: colors and a logo."""

from pathlib import PurePath

from django.core.validators import RegexValidator, URLValidator
from django.db import models
from django.urls import reverse

from league.models.records import Record

LOGO_FOLDER = "logos"
validate_color = RegexValidator(
    r"\A#[0-9a-fA-F]{6}\Z", "Write a color as #rrggbb, such as #ffb612."
)
validate_link = URLValidator(["http", "https"])


class WithLogo(Record):
    # Blank until one is chosen.
    color = models.CharField(max_length=7, blank=True, validators=[validate_color])
    logo = models.FileField(upload_to=LOGO_FOLDER, blank=True)

    class Meta:
        abstract = True

    @property
    def logo_url(self) -> str:
        if not self.logo.name:
            return ""
        return reverse("logo", args=[PurePath(self.logo.name).stem])
