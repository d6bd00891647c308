from django import forms

from league.forms.fields import model_field, prose
from league.forms.rulebooks import AmendmentForm
from league.models import CommitteeItem


class ProposalForm(AmendmentForm):
    title = model_field(
        CommitteeItem,
        "title",
        help_text="Such as “A 3.3 g weight class” or “A 4.0 g weight class”.",
    )
    text = prose(
        "What do you propose, and why?",
        "A guideline needs only these words, and no new value below.",
    )


class QuestionForm(forms.Form):
    title = model_field(CommitteeItem, "title", label="Your question, in a line")
    text = prose(
        "The details", "Your words are published with the answer. Your name is not."
    )


class ReportForm(forms.Form):
    title = model_field(CommitteeItem, "title")
    text = prose("The report", "Only the committee and the commissioner read it.")


class AnswerForm(forms.Form):
    answer = prose("Your answer")


class VoteForm(forms.Form):
    in_favor = forms.TypedChoiceField(
        label="Your vote",
        choices=[("for", "For"), ("against", "Against"), ("none", "No vote")],
        coerce={"for": True, "against": False}.get,
        widget=forms.RadioSelect,
    )
