"""Which heading means which column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

FILLER = re.compile(
    r"the|of|s|is|what|whats|which|your|my|please|enter|full|optional|required|and"
)
# These mark a question about someone or something other than the row's subject.
SOMEONE_ELSE = re.compile(
    r"emergency|parent|guardian|spouse|kin|partner|friend|assistant|referr\w*|referee|opponent"
    r"|previous|former|favou?rite|paypal|venmo|hotel|confirm"
)


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    label: str
    names: tuple[str, ...]  # Usual headings, surest first. Word order doesn't matter.
    phrases: tuple[
        str, ...
    ] = ()  # Wordings that also count in the middle of a longer question.


@dataclass(frozen=True, slots=True)
class Fit:
    mapping: dict[str, int]
    rivals: dict[str, int]  # A second column whose heading fits just as well.
    exact: int  # How many headings are a usual name and nothing more.


def match_headings(headings: Sequence[str], columns: Sequence[Column]) -> Fit:
    fits = sorted(
        (rank, index, key)
        for index, heading in enumerate(headings)
        if heading
        for rank, key in _fits(heading, columns)
    )
    mapping: dict[str, int] = {}
    rivals: dict[str, int] = {}
    ranks: dict[str, tuple[int, int]] = {}
    for rank, index, key in fits:
        if index in mapping.values():
            continue
        if key not in mapping:
            mapping[key], ranks[key] = index, rank
        elif rank == ranks[key]:
            rivals[key] = index
    return Fit(mapping, rivals, sum(tier == 0 for tier, _ in ranks.values()))


def words(text: str) -> list[str]:
    text = text.replace("#", " number ")
    text = re.sub(
        r"\be[- _]?mail",
        "email",
        re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).casefold(),
    )
    return re.findall(r"[^\W\d_]+|\d+", text)


def _gist(text: str) -> str:
    return " ".join(
        sorted(
            {
                word.removesuffix("s")
                for word in words(text)
                if not FILLER.fullmatch(word)
            }
        )
    )


@cache
def _gists(column: Column) -> dict[str, int]:
    names = [(_gist(name), place) for place, name in enumerate(column.names)]
    # Run together, as in "hometeam".
    names += [
        (_gist(name.replace(" ", "")), place) for place, name in enumerate(column.names)
    ]
    return dict(reversed(names))


def _fits(heading: str, columns: Sequence[Column]) -> list[tuple[tuple[int, int], str]]:
    """The columns a heading might be, each with a rank: lower is surer."""
    heading = re.sub(r"^\d+[.)] ", "", heading[:1000])
    # A form's question comes first, and its small print after.
    lead = re.split(r"[?.:(\[]| [-–—] ", heading)[0]
    if any(map(SOMEONE_ELSE.fullmatch, words(heading if len(heading) < 60 else lead))):
        return []
    gists, question = (_gist(heading), _gist(lead)), f" {' '.join(words(lead))} "
    fits = []
    for column in columns:
        ranks = [
            (tier, _gists(column)[gist])
            for tier, gist in enumerate(gists)
            if gist in _gists(column)
        ]
        ranks += [(2, 0) for phrase in column.phrases if f" {phrase} " in question]
        if ranks:
            fits.append((ranks[0], column.key))
    return fits
