from typing import Any

from django import forms

from league.forms.fields import model_field
from tournaments.models import Entry, Question, Tournament
from tournaments.queries.entries.questions import answers_of
from tournaments.rules.questions import LONGEST_ANSWER


class QuestionForm(forms.Form):
    label = model_field(Question, "label", help_text="Such as Phone or Shirt size.")
    choices = forms.CharField(
        label="Choices, one on each line",
        help_text="Leave this empty to let coaches type their own answer.",
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )
    required = model_field(Question, "required")

    def clean_choices(self) -> list[str]:
        return str(self.cleaned_data["choices"]).splitlines()


class AnswersForm(forms.Form):
    """Ends with a field for each question, and cleans them into one `answers`."""

    def ask(
        self,
        tournament: Tournament,
        entry: Entry | None = None,
        insisting: bool = False,
    ) -> None:
        """Only a form that is `insisting` requires the required questions."""
        stored = answers_of([entry])[entry.id] if entry else {}
        self.questions = list(tournament.questions.all())
        for question in self.questions:
            field = _answer_field(question, stored.get(question.id, ""))
            field.required = insisting and question.required
            self.fields[f"answer_{question.id}"] = field

    def clean(self) -> None:
        super().clean()
        answers = {}
        for question in self.questions:
            name = f"answer_{question.id}"
            typed = self.cleaned_data.pop(name, "")
            # A question that was added after the page was opened is not in the post.
            if name in self.data:
                answers[question.id] = typed
        self.cleaned_data["answers"] = answers


class AnswersChangeForm(AnswersForm):
    def __init__(self, entry: Entry, **options: Any) -> None:
        super().__init__(**options)
        self.ask(entry.tournament, entry)


def _answer_field(question: Question, stored: str) -> forms.Field:
    common: dict[str, Any] = {"label": question.label, "initial": stored or None}
    if not question.choices:
        return forms.CharField(max_length=LONGEST_ANSWER, **common)
    offered = list(question.choices)
    if stored and stored not in offered:
        offered.append(stored)
    choices = [("", "Choose one"), *((choice, choice) for choice in offered)]
    return forms.ChoiceField(choices=choices, **common)
