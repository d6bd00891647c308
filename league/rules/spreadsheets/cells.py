"""What one cell means. An error finishes a sentence that starts with the cell."""

import re
import unicodedata

from league.rules.spreadsheets.errors import SpreadsheetError

BLANK = re.compile(r"[-–—?]*|n/a|none|null|tb[ad]", re.IGNORECASE)
FORMULA_ERROR = re.compile(
    r"#(N/A|NAME\?|DIV/0!|(REF|VALUE|NUM|NULL|ERROR|SPILL|CALC)!)|Err:\d{3}"
)
EMAIL = re.compile(
    r"[a-z0-9_%+'&=/-]+(\.[a-z0-9_%+'&=/-]+)*@([^\W_]+(-+[^\W_]+)*\.)+[^\W\d_]{2,}"
)
# Text that a spreadsheet would run as a formula, or turn into a date or another number.
# An export puts an apostrophe before it, and an import takes that off again.
NEEDS_GUARD = re.compile(
    r"'*(\s*[-=+@＝＋－＠]|[\t\r]|(?![1-9]\d{0,10}\Z|0\Z)\d[-\d.,/:%eE+ ]*\Z)"
)


def is_blank(cell: str) -> bool:
    return bool(BLANK.fullmatch(cell))


def check_formula(cell: str) -> None:
    if FORMULA_ERROR.fullmatch(cell):
        raise SpreadsheetError("is a formula that failed. Type the value in its place.")


def plain(cell: str) -> str:
    """In lower case, with ordinary digits and letters in place of fancy ones."""
    return unicodedata.normalize("NFKC", cell[:300]).lower()


def parse_text(cell: str) -> str:
    check_formula(cell)
    if "\ufffd" in cell:
        raise SpreadsheetError(
            "has a letter that was lost when the file was saved. Type it again."
        )
    if len(cell) > 200:
        raise SpreadsheetError("is too long. Shorten it to 200 characters or fewer.")
    if cell.startswith("'") and NEEDS_GUARD.match(cell[1:]):
        return cell[1:]
    return cell


def parse_email(cell: str) -> str:
    text = plain(parse_text(cell)).replace("’", "'")
    after_a_name = re.fullmatch(r"[^<>@]*<([^<>]*)>[,;]?", text)
    if after_a_name:
        text = after_a_name[1]
    text = text.strip(" ,;.").removeprefix("mailto:")
    if not EMAIL.fullmatch(text):
        raise SpreadsheetError(
            "is not an email address. Write one address, like name@example.org."
        )
    return text


def parse_whole_number(cell: str) -> int:
    # 7.0 and 7.00 are seven, but 7.000 may be seven thousand.
    found = re.fullmatch(
        r"(?:['#]|no\.?)? ?([0-9]{1,6})(?:[.,]00?|\.|st|nd|rd|th| ?pts?| points?)?",
        plain(cell),
    )
    if not found:
        raise SpreadsheetError("is not a whole number. Write digits only, like 7.")
    return int(found[1])


def parse_score_pair(cell: str) -> tuple[int, int]:
    pattern = r"'?([0-9]{1,3}) ?(?:[-‐–—−:]|to) ?([0-9]{1,3})(?::00)?(?: ?\(?ot\)?)?"
    found = re.fullmatch(pattern, plain(cell))
    if not found:
        raise SpreadsheetError(
            "is not a score. Write it like 21-14, or give each side its own column "
            "if your spreadsheet turns scores into dates."
        )
    return int(found[1]), int(found[2])
