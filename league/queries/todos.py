from dataclasses import dataclass


@dataclass(frozen=True)
class Todo:
    """Something that waits for a person, with the way to do it."""

    where: str
    text: str
    verb: str
    url: str
    # If the answer is usually a plain yes: its words, and the address to post to for it.
    at_once: tuple[str, str] | None = None
