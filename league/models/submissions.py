from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that has been acted on, so that a double click or a resend acts once."""

    digest = models.CharField(primary_key=True, max_length=64)
    led_to = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.digest
