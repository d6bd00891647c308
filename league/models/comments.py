from django.db import models

from league.models.attachments import Attachment


class Comment(Attachment):
    text = models.TextField()

    def __str__(self) -> str:
        return self.text
