from league.models.wording import with_text
from league.rules.phrases import say


def audited(league):
    """The audit trail in words, newest first."""
    return [entry.text for entry in with_text(league.audit.all())]


def audit_says(league, words):
    return any(words in text for text in audited(league))


def typed(text):
    return say("text.typed", text=text)
