from collections.abc import Iterable

from league.models import Comment
from league.models.attachments import naming
from league.models.records import Record
from league.rules.phrases import say
from league.services.changes import Change
from league.services.notices.notices import notify


def add_comment(
    change: Change, subject: Record, text: str, readers: Iterable[str]
) -> Comment:
    """The words stay out of the audit trail, which more people can read."""
    author = change.person
    comment = Comment(author=author, **naming(subject)).save_checked(text=text)
    change.audit(subject, say("comment.added", subject=subject))
    notify(
        set(readers) - {author.id},
        "comment",
        say("comment.added_by", author=author, subject=subject),
        subject,
    )
    return comment
