"""Lets the guard against outdated forms notice an item's new inspections."""

from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import SafeString

from inspections.models import Item


class OnRecordWidget(forms.Widget):
    """Shows its value as text, and posts it back."""

    def render(
        self, name: str, value: Any, attrs: Any = None, renderer: Any = None
    ) -> SafeString:
        return format_html(
            '<p>{0}</p><input type="hidden" name="{1}" value="{0}">', value or "", name
        )

    def id_for_label(self, id_: str) -> str:
        return ""


class OnRecordField(forms.CharField):
    """How the item stood when the form was opened. A change stops the save."""

    widget = OnRecordWidget

    def __init__(self, item: Item, label: str = "Its record") -> None:
        verdict = item.verdict
        words = " ".join([f"{verdict.label.capitalize()}.", *verdict.problems])
        super().__init__(label=label, initial=words)

    def validate(self, value: Any) -> None:
        """Nobody types it, so there is nothing to refuse."""
