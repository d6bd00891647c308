import re
from collections.abc import Iterable

from league.models.records import Record
from league.rules.phrases import Phrase, joined


def naming_records(text: str, records: Iterable[Record]) -> Phrase:
    """Text that was already worded, with these records in place of their names.

    It is for what pure rules word, such as a line of a score sheet.
    """
    by_name = {str(record): record for record in records}
    names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({names})(?!\w)", text) if names else [text]
    return joined((by_name.get(part, part) for part in parts), "")
