from collections.abc import Collection, Mapping
from dataclasses import dataclass

# For text that is not Unicode, which does not say how it was saved.
ENCODINGS = {
    "cp1252": "Windows, Western",
    "mac_roman": "Mac, Western",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
}


@dataclass(frozen=True)
class Source:
    """A file or pasted text, with its owner's answers to whatever it leaves open."""

    data: bytes | str
    # Column key to index. With a mapping, no other column is read.
    mapping: Mapping[str, int] | None = None
    # Row numbers.
    leave_out: Collection[int] = ()
    tab: str = ""
    encoding: str = ""
    day_first: bool | None = None
