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
        sections = []
        for title, settings in SECTIONS.items():
            keys = [setting.key for setting in settings]
            fields = [self[key] for key in keys if key in self.fields]
            sections.append((title, fields, any(field.value() for field in fields)))
        return sections

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        changes = {key: text for key, text in data.items() if key in SETTINGS and text}
        own = {name: value for name, value in data.items() if name not in SETTINGS}
        return own | {"changes": changes}


def _field(setting: Setting, now: str) -> forms.Field:
    options = YES_OR_NO if isinstance(setting.default, bool) else setting.choices
    if options:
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
