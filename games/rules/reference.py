"""The referee's quick reference, with the numbers of the rulebook in force."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from games.rules import reference_text as text
from games.rules.penalties import listed_cost
from league.rules.rulebook import SECTIONS, SETTINGS, Rulebook, play
from league.rules.rulebook.penalties import FOULS
from league.rules.words import count

BLANK = re.compile(r"\{(.+?)\}")


@dataclass(frozen=True)
class Article:
    section: str
    title: str
    text: str
    reading: str = ""  # Show it marked as Boardtime's reading of an unclear rule.
    keywords: str = ""  # Searched but not shown, so that "weight" finds "Heaviest player".


def reference(rules: Rulebook) -> tuple[Article, ...]:
    """In the order to show, with each section's entries together."""
    on_board = rules.flag("board.used")
    overtime = {"Overtime": text.OVERTIME[rules.text("overtime.rule")]}
    procedures = text.PROCEDURES | overtime | (text.ON_BOARD if on_board else text.WITHOUT_BOARD)
    if not on_board:
        return tuple(_prose("Procedures", procedures, rules))
    definitions = text.DEFINITIONS | (text.FRONT_TACKLES if rules.flag("tackle.front_only") else {})
    procedures |= text.BALLAST[rules.flag("ballast.disqualifies")]
    return (
        *_penalties(rules),
        *_prose("Procedures", procedures, rules),
        *_prose("Formations", text.FORMATIONS, rules),
        *_prose("Definitions", definitions, rules),
        *_prose("The referee's calls", text.CALLS, rules),
        *_settings("Timing", ("Game clock", "Overtime"), rules),
        *_settings(
            "Limits", (*(name for name in SECTIONS if name not in play.SECTIONS), "On the board"), rules
        ),
    )


def _shown(key: str, rules: Rulebook) -> str:
    return SETTINGS[key].show(rules.values[key])


def _prose(section: str, entries: Mapping[str, str], rules: Rulebook) -> Iterator[Article]:
    for title, words in entries.items():
        readings = " ".join(filter(None, (SETTINGS[key].reading for key in BLANK.findall(words))))
        yield Article(section, title, BLANK.sub(lambda blank: _shown(blank[1], rules), words), readings)


def _settings(section: str, names: tuple[str, ...], rules: Rulebook) -> Iterator[Article]:
    for name in names:
        for setting in SECTIONS[name]:
            keywords = f"{name} {re.sub('[._]', ' ', setting.key)}"
            yield Article(section, setting.label, _shown(setting.key, rules), setting.reading, keywords)


def _penalties(rules: Rulebook) -> Iterator[Article]:
    for key, foul in FOULS.items():
        sentences = [foul.when, f"{_shown(f'penalty.{key}.timing', rules)}."]
        for unit in ("offence", "defence"):
            if cost := listed_cost(key, unit, rules):
                parts = ("spot",) if cost.down == "same" else ("spot", "down")
                effects = "; ".join(_shown(f"penalty.{key}.{unit}.{part}", rules).lower() for part in parts)
                sentences.append(f"By the {unit}: {count(cost.yards, 'yard')} {effects}.")
                if cost.spot == "kick":
                    sentences.append(
                        f"After a safety, {_shown('penalty.illegal_safety_kick_yards', rules)} yards."
                    )
        if rules.flag(f"penalty.{key}.declinable"):
            sentences.append("May be declined.")
        yield Article("Penalties", foul.name, " ".join(sentences), foul.reading)
