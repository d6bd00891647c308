"""Which heading means which column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

FILLER = re.compile(
    r"the|of|s|is|what|whats|which|your|my|please|enter|full|optional|required|and"
)
# These mark a question about someone or something other than the row's subject.
SOMEONE_ELSE = re.compile(
    r"emergency|parent|guardian|spouse|kin|partner|friend|assistant|referr\w*|referee"
    r"|opponent|previous|former|favou?rite|paypal|venmo|hotel|confirm"
)
# As in "Captain or Manager Name" and "Venue/Location".
EITHER_WORD = re.compile(r"\b(\w+)(?: or | ?/ ?)(\w+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    label: str
    # Usual headings, surest first. The order of their words doesn't matter.
    names: tuple[str, ...]
    # Wordings that also count in the middle of a longer question.
    phrases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Fit:
    mapping: dict[str, int]
    rivals: dict[str, int]  # A second column whose heading fits just as well.
    exact: int  # How many headings are a usual name and nothing more.


class Likeness(IntEnum):
    """How a heading resembles a column, surest first."""

    EXACT = 0
    WITHOUT_SMALL_PRINT = 1
    EITHER_WORD = 2
    PHRASE = 3


# The likeness, then the name's place among the column's names. Lower is surer.
Rank = tuple[Likeness, int]


def match_headings(headings: Sequence[str], columns: Sequence[Column]) -> Fit:
    candidates = []
    for index, heading in enumerate(headings):
        for rank, key in _candidates(heading, columns):
            candidates.append((rank, index, key))
    mapping: dict[str, int] = {}
    rivals: dict[str, int] = {}
    ranks: dict[str, Rank] = {}
    for rank, index, key in sorted(candidates):
        if index in mapping.values():
            continue
        if key not in mapping:
            mapping[key] = index
            ranks[key] = rank
        elif rank == ranks[key]:
            rivals[key] = index
    exact = [rank for rank in ranks.values() if rank[0] is Likeness.EXACT]
    return Fit(mapping, rivals, len(exact))


def words(text: str) -> list[str]:
    text = text.replace("#", " number ")
    # "HomeTeam" is two words, and "e-mail" is one.
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).casefold()
    text = re.sub(r"\be[- _]?mail", "email", text)
    return re.findall(r"[^\W\d_]+|\d+", text)


def _keywords(text: str) -> frozenset[str]:
    """The words that matter, in the singular."""
    kept = [word for word in words(text) if not FILLER.fullmatch(word)]
    return frozenset(word.removesuffix("s") for word in kept)


@cache
def _places(column: Column) -> dict[frozenset[str], int]:
    """The keywords of each of a column's names, with the name's place in the list."""
    places: dict[frozenset[str], int] = {}
    for place, name in enumerate(column.names):
        places.setdefault(_keywords(name), place)
    # Run together, as in "hometeam".
    for place, name in enumerate(column.names):
        places.setdefault(_keywords(name.replace(" ", "")), place)
    return places


def _candidates(heading: str, columns: Sequence[Column]) -> list[tuple[Rank, str]]:
    """The keys of the columns that a heading might be, each with its rank."""
    if not heading:
        return []
    heading = re.sub(r"^\d+[.)] ", "", heading[:1000])
    # A form's question comes first, and its small print after.
    question = re.split(r"[?.:(\[]| [-–—] ", heading)[0]
    subject = heading if len(heading) < 60 else question
    someone_else = any(SOMEONE_ELSE.fullmatch(word) for word in words(subject))
    whole = _keywords(heading)
    asked = _keywords(question)
    one = _keywords(EITHER_WORD.sub(r"\1", question))
    other = _keywords(EITHER_WORD.sub(r"\2", question))
    spaced = f" {' '.join(words(question))} "

    candidates = []
    for column in columns:
        places = _places(column)
        if whole in places:
            rank = (Likeness.EXACT, places[whole])
        elif someone_else:
            continue
        elif asked in places:
            rank = (Likeness.WITHOUT_SMALL_PRINT, places[asked])
        elif one in places and other in places:
            rank = (Likeness.EITHER_WORD, places[one])
        elif any(f" {phrase} " in spaced for phrase in column.phrases):
            rank = (Likeness.PHRASE, 0)
        else:
            continue
        candidates.append((rank, column.key))
    return candidates
