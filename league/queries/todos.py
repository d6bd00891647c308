from dataclasses import dataclass


@dataclass(frozen=True)
class Todo:
    """Something that waits for a person, with the way to do it."""

    where: str
    text: str
    verb: str
    url: str
    # A button for a usual yes: its label, and the address that it posts to.
    at_once: tuple[str, str] | None = None
