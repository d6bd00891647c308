from dataclasses import dataclass

from league.rules.measures import Unit

Value = int | bool | str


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
        return value >= 0 if isinstance(value, int) else not self.choices or value in dict(self.choices)

    def show(self, value: Value) -> str:
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if isinstance(value, str):
            return dict(self.choices).get(value, value)
        return self.unit.show(value) if self.unit else str(value)
