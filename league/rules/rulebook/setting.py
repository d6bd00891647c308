import re
from dataclasses import dataclass

from league.rules.measures import BadMeasure, Unit

Value = int | bool | str


class BadRulebook(ValueError):
    def __init__(self, message: str, key: str = "changes") -> None:
        """`key` is the setting at fault, if there is one."""
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Setting:
    """One thing that a league may amend. Its key is stored, so it never changes."""

    key: str
    label: str
    default: Value
    unit: Unit | None = None
    # For a text setting: each value allowed, with its words.
    choices: tuple[tuple[str, str], ...] = ()
    # Where the printed rules are unclear or silent: how Boardtime reads them.
    reading: str = ""

    def allows(self, value: Value) -> bool:
        if type(value) is not type(self.default):
            return False
        return value >= 0 if isinstance(value, int) else value in dict(self.choices)

    def parse(self, text: str) -> Value:
        """Reads a value as a person types it."""
        text = text.strip()
        if isinstance(self.default, int) and not isinstance(self.default, bool):
            return self._number(text)
        allowed: dict[str, Value] = {"yes": True, "no": False}
        if self.choices:
            allowed = {value: value for value, _ in self.choices}
        if text not in allowed:
            raise BadRulebook(
                f"“{self.label}” is one of: {', '.join(allowed)}.", self.key
            )
        return allowed[text]

    def _number(self, text: str) -> int:
        if not self.unit:
            if not re.fullmatch("[0-9]{1,3}", text):
                raise BadRulebook(
                    f"“{self.label}” takes a whole number up to 999, not “{text}”.",
                    self.key,
                )
            return int(text)
        # A reading is never zero, but an allowance may be.
        if re.fullmatch(f"0([.,]0+)? *({self.unit.symbol})?", text):
            return 0
        try:
            return self.unit.parse(text)
        except BadMeasure as error:
            raise BadRulebook(f"{self.label}: {error}", self.key) from None

    def show(self, value: Value) -> str:
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if isinstance(value, str):
            return dict(self.choices).get(value, value)
        return self.unit.show(value) if self.unit else str(value)
