from django import forms

from league.forms.fields import GalleryForm, model_field, prose
from tournaments.models import Announcement
from tournaments.services.announcements import IN_WORDS

MEANINGS = (
    "for everyone, and you can edit it later",
    "a clarification, or something that the rulebook leaves out",
    "what the event provides to every coach",
    "where nobody may hinder coaches or officials",
)


class NewsForm(GalleryForm):
    title = model_field(Announcement, "title")
    text = prose("Your words")


class AnnouncementForm(NewsForm):
    kind = forms.ChoiceField(
        label="What is it?",
        choices=[
            (kind.value, f"{kind.label}: {words}")
            for kind, words in zip(IN_WORDS, MEANINGS, strict=True)
        ],
        initial=IN_WORDS[0].value,
        widget=forms.RadioSelect,
    )
    text = prose(
        "Your words",
        "The coaches and crew are told. Only news can be edited afterward.",
    )
    field_order = ["kind"]
