"""Finds one person's name in free text, and leaves everyone else's whole."""

import re
from collections.abc import Callable, Collection, Iterable

from league.rules.ordinary_words import ORDINARY_WORDS
from league.rules.words import name_forms, short_name

Rewrite = Callable[[str], str]
EMAIL = re.compile(r"(?<![\w.+-])\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)*")
NO_ADDRESS = "(address removed)"
# A pattern that never matches.
NOTHING = "(?!)"
# The one or two words on the far side of a hyphen that touches a name.
JOINED_BEFORE = re.compile(r"(?:(?P<far>[^\W\d]+) )?(?P<near>[^\W\d]+)-$")
JOINED_AFTER = re.compile(r"-(?P<near>[^\W\d]+)(?: (?P<far>[^\W\d]+))?")


def name_key(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


def all_forms(names: Iterable[str]) -> set[str]:
    """Every way to write these names, a child's first name and initial included."""
    return {form for name in names for form in (*name_forms(name), short_name(name))}


def unshared(
    forms: Iterable[str], own: Collection[str], others: Collection[str]
) -> set[str]:
    """The forms that can mean nobody else, given everyone's exact names.

    "Amy Marsh" may be another's name with the middle left out, unless it is exactly
    this person's. "Amy" alone may be any Amy.
    """
    alike = set(map(name_key, all_forms(others))) - set(map(name_key, own))
    words = {word for name in others for word in name_key(name).split()}
    shared = alike | words | set(map(name_key, others))
    return {form for form in forms if name_key(form) not in shared}


def renaming(names: Collection[str], new: str, others: Iterable[str] = ()) -> Rewrite:
    """Replaces each of the names, unless it is part of another name or an address."""
    others = list(others)
    wanted = _any_of(names)
    spared = _any_of(_overlapping_forms(names, others))
    known = "|".join(map(_pattern, others)) or NOTHING

    def rewrite(text: str) -> str:
        if not wanted.search(text):
            return text
        taken = [found.span() for found in spared.finditer(text)]
        taken += [found.span() for found in EMAIL.finditer(text)]

        def replacement(found: re.Match[str]) -> str:
            if _is_part(found, taken) or _is_double_barreled(found, known):
                return found[0]
            if found[0] not in names and _is_ordinary(found[0]):
                return found[0]
            return new

        return wanted.sub(replacement, text)

    return rewrite


def without_addresses(text: str, addresses: Collection[str]) -> str:
    """`addresses` are in lower case."""

    def replacement(found: re.Match[str]) -> str:
        return NO_ADDRESS if found[0].lower() in addresses else found[0]

    text = EMAIL.sub(replacement, text)
    # An address that stood in parentheses needs no second pair.
    return text.replace(f"({NO_ADDRESS})", NO_ADDRESS)


def _overlapping_forms(names: Collection[str], others: Iterable[str]) -> set[str]:
    """The ways to write those other names that share a word with these."""
    words = {word for name in names for word in re.findall(r"\w\w+", name_key(name))}
    alike = [
        other for other in others if any(word in name_key(other) for word in words)
    ]
    wanted = _any_of(names)
    # In a list, "Marsh, Zoe" is more often one name's end and the next one's start.
    return {form for form in all_forms(alike) if "," not in form or wanted.search(form)}


def _is_part(found: re.Match[str], spans: Iterable[tuple[int, int]]) -> bool:
    """Whether one of the spans overlaps what was found, and reaches beyond it."""
    start, end = found.span()
    return any(
        left < end and start < right and (left < start or end < right)
        for left, right in spans
    )


def _is_double_barreled(found: re.Match[str], known: str) -> bool:
    """Neither Mary-Ann Lee nor Ann Lee-Smith is Ann Lee. In Ann Lee-Sam Poe, she is.

    `known` is a pattern for the names of other people and teams.
    """
    before = found.string[: found.start()]
    after = found.string[found.end() :]
    left = JOINED_BEFORE.search(before[-100:])
    right = JOINED_AFTER.match(after)
    neighbors = []
    if left and not re.search(rf"\b(?:{known})-$", before):
        neighbors.append(left)
    if right and not re.match(rf"-(?:{known})(?!\w)", after):
        neighbors.append(right)
    return any(_extends(found[0], joined) for joined in neighbors)


def _extends(name: str, joined: re.Match[str]) -> bool:
    """Whether the words beyond a hyphen look like more of the same name."""
    near = joined["near"]
    far = joined["far"] or ""
    if near.istitle() and far.istitle():
        # Two capitalized words are someone else's whole name.
        return False
    return near[0].isupper() or name.islower()


def _is_ordinary(text: str) -> bool:
    """Whether it is everyday words in lower case, but for a sentence's capital."""
    words = name_key(text).replace(",", "").split()
    return text[1:].islower() and ORDINARY_WORDS.issuperset(words)


def _any_of(names: Collection[str]) -> re.Pattern[str]:
    """Matches whole names, the longest first."""
    patterns = [_pattern(name) for name in sorted(names, key=len, reverse=True)]
    choices = "|".join(patterns) or NOTHING
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)")


def _pattern(name: str) -> str:
    words = [re.sub("['’]", "['’]", re.escape(word)) for word in name.split()]
    if len(words) == 1:
        # One word must match in case too, or Will would take every "will".
        return words[0]
    return "(?i:{})".format(r"\s+".join(words))
