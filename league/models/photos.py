from django.db import models

from league.models.attachments import Attachment


class Photo(Attachment):
    file = models.FileField(upload_to="photos")

    def __str__(self) -> str:
        return f"Photo from {self.author}"
