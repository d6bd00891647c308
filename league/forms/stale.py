"""Keeps a form that was opened earlier from undoing a newer change.

Every form carries the values that it opened with, in one hidden input that
`forms/errors.html` draws. When it is posted, they are compared with the initial values
that its view gives it then.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from urllib.parse import parse_qs, urlencode

from django import forms
from django.utils import timezone
from django.utils.choices import flatten_choices
from django.utils.text import Truncator

from league.rules import words
from league.times import when

OPENED_WITH = "opened_with"

# One field's value as a browser posts it. An empty box, or one that is not checked, is
# an empty list.
Posted = list[str]


@dataclass(frozen=True)
class NewerChange:
    """A field that someone changed while the form was open. Saving would undo that."""

    field: forms.BoundField
    opened: Posted
    stored: Posted
    typed: Posted

    @property
    def takes_several(self) -> bool:
        return getattr(self.field.field.widget, "allow_multiple_selected", False)

    @property
    def added(self) -> Posted:
        return [value for value in self.stored if value not in self.opened]

    @property
    def removed(self) -> Posted:
        return [value for value in self.opened if value not in self.stored]

    def merged(self) -> Posted:
        """The newer value, except where this person changed it too."""
        if self.takes_several:
            return sorted((set(self.typed) | set(self.added)) - set(self.removed))
        if self.typed == self.opened:
            return self.stored
        return self.typed

    def sentence(self) -> str:
        label = f"“{self.field.label}”"
        if self.takes_several:
            parts = []
            if self.added:
                parts.append(f"now includes {self._choices(self.added)}")
            if self.removed:
                parts.append(f"no longer includes {self._choices(self.removed)}")
            return f"{label} {', and '.join(parts)}."
        said = f"{label} is now {self._stored_in_words()}."
        if self.typed != self.opened:
            said += " You changed it too, and saving again will use yours."
        return said

    def _stored_in_words(self) -> str:
        value = self.field.initial
        if self.field.widget_type == "checkbox":
            return "checked" if self.stored else "unchecked"
        if not self.stored:
            return "empty"
        if hasattr(self.field.field.widget, "choices"):
            return self._choices(self.stored)
        if isinstance(value, datetime):
            return when(value, timezone.get_current_timezone())
        if isinstance(value, date):
            return words.day(value)
        return f"“{Truncator(self.stored[0]).chars(200)}”"

    def _choices(self, values: Posted) -> str:
        choices: Iterable[tuple[Any, Any]] = flatten_choices(
            self.field.field.widget.choices
        )
        labels = {str(value): label for value, label in choices}
        return words.listed(
            f"“{labels[value]}”" if value in labels else "one that is no longer offered"
            for value in values
        )


def opened_with(form: forms.BaseForm) -> str:
    """The hidden input's value. A form with errors keeps the one that was posted."""
    if OPENED_WITH in form.data:
        return str(form.data[OPENED_WITH])
    return _encode_initial(form)


def has_initial_values(form: forms.BaseForm) -> bool:
    return any(
        field.name in form.initial or field.initial is not None
        for field in _guarded(form)
    )


def newer_changes(form: forms.BaseForm) -> list[NewerChange]:
    """What saving this form would undo. A plain button's post undoes nothing."""
    if OPENED_WITH not in form.data:
        return []
    opened = parse_qs(form.data[OPENED_WITH])
    changes = []
    for field in _guarded(form):
        change = NewerChange(
            field,
            opened=opened.get(field.name, []),
            stored=_as_posted(field, field.initial),
            typed=_as_posted(field, field.data),
        )
        if _would_be_undone(change):
            changes.append(change)
    return changes


def catch_up(form: forms.BaseForm, changes: list[NewerChange]) -> None:
    """Puts the newer changes into the form, beside what was typed, to show again."""
    data: Any = form.data.copy()  # type: ignore[attr-defined]
    for change in changes:
        data.setlist(change.field.html_name, change.merged())
    data[OPENED_WITH] = _encode_initial(form)
    form.data = data
    form.add_error(
        None,
        "Nothing is saved yet, because something changed while you had this page open.",
    )
    form.add_error(None, [change.sentence() for change in changes])
    form.add_error(
        None,
        "The form below is up to date, and still has what you typed. "
        "Check it and try again.",
    )


def _would_be_undone(change: NewerChange) -> bool:
    if change.stored in (change.opened, change.typed):
        return False
    if change.takes_several:
        return change.merged() != change.typed
    field = change.field.field
    # A form with hidden initial values saves only the fields that were touched.
    if field.show_hidden_initial and not callable(field.initial):
        return change.typed != change.opened
    return True


def _guarded(form: forms.BaseForm) -> list[forms.BoundField]:
    """The fields to compare: no hidden ids, uploads or computed initial values."""
    return [
        field
        for field in form.visible_fields()
        if not field.field.disabled
        and not isinstance(field.field, forms.FileField)
        and not callable(form.initial.get(field.name, field.field.initial))
    ]


def _encode_initial(form: forms.BaseForm) -> str:
    values = {field.name: _as_posted(field, field.initial) for field in _guarded(form)}
    return urlencode(values, doseq=True)


def _as_posted(field: forms.BoundField, value: Any) -> Posted:
    if value is None:
        return []
    if field.widget_type == "checkbox":
        return ["on"] if value else []
    shown = field.field.widget.format_value(field.field.prepare_value(value))
    if not isinstance(shown, list):
        shown = [shown or ""]
    # A browser changes the line endings in a text box.
    texts = ["\n".join(str(text).strip().splitlines()) for text in shown]
    return sorted(text for text in texts if text)
