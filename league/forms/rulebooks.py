from collections.abc import Collection
from typing import Any

from django import forms

from league.rules.rulebook import SECTIONS, SETTINGS, Rulebook
from league.rules.rulebook.setting import Setting

YES_OR_NO = (("yes", "Yes"), ("no", "No"))


class AmendmentForm(forms.Form):
    """A blank field for each setting, so that an old page cannot undo a newer change.

    Those filled in are cleaned to one argument, `changes`.
    """

    def __init__(
        self, rules: Rulebook, without: Collection[str] = (), **options: Any
    ) -> None:
        super().__init__(**options)
        for key, setting in SETTINGS.items():
            if key not in without:
                self.fields[key] = _field(
                    setting, f"Now: {setting.show(rules.values[key])}"
                )

    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in SETTINGS]

    def sections(self) -> list[tuple[str, list[forms.BoundField], bool]]:
        """Each heading, its fields, and whether anything is typed in them."""
        parts = {
            title: [self[s.key] for s in part if s.key in self.fields]
            for title, part in SECTIONS.items()
        }
        return [
            (title, fields, any(f.value() for f in fields))
            for title, fields in parts.items()
        ]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        changes = {key: text for key, text in data.items() if key in SETTINGS and text}
        return {name: value for name, value in data.items() if name not in SETTINGS} | {
            "changes": changes
        }


def _field(setting: Setting, now: str) -> forms.Field:
    if options := YES_OR_NO if isinstance(setting.default, bool) else setting.choices:
        return forms.ChoiceField(
            label=setting.label,
            help_text=now,
            required=False,
            choices=[("", "No change"), *options],
        )
    widget = forms.TextInput(
        {"inputmode": "decimal" if setting.unit else "numeric", "autocomplete": "off"}
    )
    return forms.CharField(
        label=setting.label, help_text=now, required=False, max_length=20, widget=widget
    )
