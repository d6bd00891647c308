from django import forms

from league.forms.fields import prose
from tournaments.services.announcements import IN_WORDS

MEANINGS = (
    "news for everyone",
    "a clarification, or something that the rulebook leaves out",
    "what the event provides to every coach",
    "where nobody may hinder coaches or officials",
)


class AnnouncementForm(forms.Form):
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
        "The coaches and crew are told. It cannot be edited: "
        "post another to correct it.",
    )
