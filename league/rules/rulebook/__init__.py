"""A rulebook is data: a value for each setting in the catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from league.rules.rulebook import equipment, play, strategy
from league.rules.rulebook.setting import BadRulebook, Setting, Value

__all__ = ["SECTIONS", "SETTINGS", "BadRulebook", "Base", "Rulebook"]

SECTIONS = {
    **equipment.SECTIONS,
    **play.SECTIONS,
    "Games played in Boardtime": strategy.SETTINGS,
}
SETTINGS = {
    setting.key: setting for section in SECTIONS.values() for setting in section
}


def setting_for(key: str) -> Setting:
    if key not in SETTINGS:
        raise BadRulebook(f"The rulebook has no setting “{key}”.")
    return SETTINGS[key]


class Base(StrEnum):
    """The built-in rulebook from which an edition descends."""

    ADVANCED = "advanced"
    FOOTBALL_STRATEGY = "football_strategy"

    @property
    def label(self) -> str:
        if self is Base.ADVANCED:
            return "Advanced Electric Football"
        return "Football Strategy"

    @property
    def unused(self) -> set[str]:
        """The settings that do not apply, as Football Strategy has no figures."""
        if self is Base.ADVANCED:
            return strategy.KEYS
        return SETTINGS.keys() - play.FOOTBALL_STRATEGY_USES - strategy.KEYS


@dataclass(frozen=True)
class Rulebook:
    values: Mapping[str, Value]

    @classmethod
    def built_in(cls, base: Base) -> "Rulebook":
        advanced = cls({key: setting.default for key, setting in SETTINGS.items()})
        if base is Base.ADVANCED:
            return advanced
        return advanced.amended(
            {**equipment.FOOTBALL_STRATEGY, **play.FOOTBALL_STRATEGY}
        )

    def amended(self, changes: Mapping[str, Value]) -> "Rulebook":
        for key, value in changes.items():
            if not setting_for(key).allows(value):
                raise BadRulebook(f"“{value}” will not do for “{SETTINGS[key].label}”.")
        return Rulebook({**self.values, **changes})

    def number(self, key: str) -> int:
        return int(self.values[key])

    def flag(self, key: str) -> bool:
        return bool(self.values[key])

    def text(self, key: str) -> str:
        return str(self.values[key])
