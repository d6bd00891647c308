from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    """Something that waits for a person, with the way to do it."""

    where: str
    text: str
    verb: str
    url: str
