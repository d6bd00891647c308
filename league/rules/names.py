"""Finds one person's name in free text, and leaves everyone else's whole."""

import re
from collections.abc import Callable, Collection, Iterable

from league.rules.words import name_forms, short_name

Rewrite = Callable[[str], str]
EMAIL = re.compile(r"(?<![\w.+-])\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)*")
NO_ADDRESS = "(address removed)"


def name_key(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


def all_forms(names: Iterable[str]) -> set[str]:
    """Every way to write these names, a child's first name and initial included."""
    return {form for name in names for form in (*name_forms(name), short_name(name))}


def unshared(
    forms: Iterable[str], own: Collection[str], others: Collection[str]
) -> set[str]:
    """The forms that can mean nobody else, given the exact names of this person and of the others.

    "Amy Marsh" may as well be another's name with the middle left out, unless it is exactly this one's.
    "Amy" alone may be any Amy.
    """
    alike = set(map(name_key, all_forms(others))) - set(map(name_key, own))
    words = {word for name in others for word in name_key(name).split()}
    shared = alike | words | set(map(name_key, others))
    return {form for form in forms if name_key(form) not in shared}


def renaming(names: Collection[str], new: str, others: Iterable[str] = ()) -> Rewrite:
    """Replaces each of the names, except where it is part of another name or of an email address."""
    wanted = _any_of(names)
    words = {word for name in names for word in re.findall(r"\w\w+", name_key(name))}
    alike = [
        other for other in others if any(word in name_key(other) for word in words)
    ]
    # In a list, "Marsh, Zoe" is more often the end of one name and the start of the next.
    spared = _any_of(
        {form for form in all_forms(alike) if "," not in form or wanted.search(form)}
    )

    def rewrite(text: str) -> str:
        if not wanted.search(text):
            return text
        taken = [
            found.span()
            for pattern in (spared, EMAIL)
            for found in pattern.finditer(text)
        ]
        return wanted.sub(
            lambda found: found[0] if _is_part(found, taken) else new, text
        )

    return rewrite


def without_addresses(text: str, addresses: Collection[str]) -> str:
    """`addresses` are in lower case."""
    return EMAIL.sub(
        lambda found: NO_ADDRESS if found[0].lower() in addresses else found[0], text
    )


def _is_part(found: re.Match[str], spans: Iterable[tuple[int, int]]) -> bool:
    """Whether one of the spans overlaps what was found, and reaches beyond it."""
    start, end = found.span()
    return any(
        left < end and start < right and (left < start or end < right)
        for left, right in spans
    )


def _any_of(names: Collection[str]) -> re.Pattern[str]:
    """Whole names, the longest first. Neither Mary-Ann Lee nor Ann Lee-Smith is Ann Lee."""
    choices = (
        "|".join(_pattern(name) for name in sorted(names, key=len, reverse=True))
        or "(?!)"
    )
    return re.compile(rf"(?<!\w)(?<![a-z]-)(?:{choices})(?!\w|-[A-Z])")


def _pattern(name: str) -> str:
    words = [re.sub("['’]", "['’]", re.escape(word)) for word in name.split()]
    if len(words) == 1:
        # One word must match in case too, or Will would take every "will".
        return words[0]
    return "(?i:{})".format(r"\s+".join(words))
