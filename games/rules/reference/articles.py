"""The referee's quick reference, with the numbers of the rulebook in force."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from games.rules.football.penalties import listed_cost
from games.rules.reference import strategy, text
from games.rules.reference.equipment import EQUIPMENT
from league.rules.rulebook import SECTIONS, SETTINGS, Rulebook, equipment
from league.rules.rulebook.penalties import FOULS, UNITS
from league.rules.words import count

BLANK = re.compile(r"\{(.+?)\}")


@dataclass(frozen=True)
class Article:
    section: str
    title: str
    text: str
    reading: str = ""  # Show it marked as Boardtime's reading of an unclear rule.
    # Searched but not shown, so that "weight" finds "Heaviest player".
    keywords: str = ""
    drawing: str = ""
    # What the drawing is labeled with: the values in the text, by their keys with "_"
    # for ".".
    values: Mapping[str, str] = field(default_factory=dict)


def reference(rules: Rulebook) -> tuple[Article, ...]:
    """In the order to show, with each section's entries together."""
    overtime = {"Overtime": text.OVERTIME[rules.text("overtime.rule")]}
    if not rules.flag("board.used"):
        # The settings' own readings are of the Electric Football rulebook, so they are
        # left out.
        return tuple(
            Article(
                "Procedures",
                title,
                _filled(words, rules),
                strategy.READINGS.get(title, ""),
            )
            for title, words in (strategy.PROCEDURES | overtime).items()
        )
    procedures = text.PROCEDURES | overtime | text.ON_BOARD
    definitions = text.DEFINITIONS | (
        text.FRONT_TACKLES if rules.flag("tackle.front_only") else {}
    )
    procedures |= text.BALLAST[rules.flag("ballast.disqualifies")]
    return (
        *_penalties(rules),
        *_prose("Procedures", procedures, rules),
        *_prose("Formations", text.FORMATIONS, rules),
        *_prose("Figures and equipment", EQUIPMENT, rules),
        *_prose("Definitions", definitions, rules),
        *_prose("The referee's calls", text.CALLS, rules),
        *_settings("Timing", ("Game clock", "Overtime"), rules),
        *_settings(
            "Limits",
            (*equipment.SECTIONS, "On the board"),
            rules,
        ),
    )


def _shown(key: str, rules: Rulebook) -> str:
    return SETTINGS[key].show(rules.values[key])


def _filled(words: str, rules: Rulebook) -> str:
    return BLANK.sub(lambda blank: _shown(blank[1], rules), words)


def _prose(
    section: str, entries: Mapping[str, str], rules: Rulebook
) -> Iterator[Article]:
    for title, words in entries.items():
        keys = BLANK.findall(words)
        readings = [text.READINGS.get(title), *(SETTINGS[key].reading for key in keys)]
        yield Article(
            section,
            title,
            _filled(words, rules),
            reading=" ".join(filter(None, readings)),
            drawing=text.DRAWINGS.get(title, ""),
            values={key.replace(".", "_"): _shown(key, rules) for key in keys},
        )


def _settings(
    section: str, names: tuple[str, ...], rules: Rulebook
) -> Iterator[Article]:
    for name in names:
        for setting in SECTIONS[name]:
            keywords = f"{name} {re.sub('[._]', ' ', setting.key)}"
            yield Article(
                section,
                setting.label,
                _shown(setting.key, rules),
                setting.reading,
                keywords,
            )


def _penalties(rules: Rulebook) -> Iterator[Article]:
    for key, foul in FOULS.items():
        sentences = [foul.when, f"{_shown(f'penalty.{key}.timing', rules)}."]
        for unit in UNITS:
            if cost := listed_cost(key, unit, rules):
                parts = ("spot",) if cost.down == "same" else ("spot", "down")
                effects = "; ".join(
                    _shown(f"penalty.{key}.{unit}.{part}", rules).lower()
                    for part in parts
                )
                sentences.append(
                    f"By the {UNITS[unit]}: {count(cost.yards, 'yard')} {effects}."
                )
                if cost.spot == "kick":
                    sentences.append(
                        "After a safety, "
                        f"{_shown('penalty.illegal_safety_kick_yards', rules)} yards."
                    )
        if rules.flag(f"penalty.{key}.declinable"):
            sentences.append("May be declined.")
        yield Article("Penalties", foul.name, " ".join(sentences), foul.reading)
