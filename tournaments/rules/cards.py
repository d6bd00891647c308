"""A sign-in card's code, as it is printed and as people type it."""

from textwrap import wrap

# No code has these letters, so whoever types one has misread a digit.
MISREAD = str.maketrans("oil", "011")


def printed(code: str) -> str:
    return "-".join(wrap(code.upper(), 4))


def as_stored(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).lower().translate(MISREAD)
