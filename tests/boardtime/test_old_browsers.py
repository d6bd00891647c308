"""The halls have iPads that stop at Safari 15."""

import re

from django.conf import settings

# What is tempting, and came after Safari 15.4.
TOO_NEW = {
    "*.js": r"\.(toReversed|toSorted|toSpliced|with"
    r"|requestSubmit|checkVisibility|union)\("
    r"|\.(groupBy|withResolvers|fromAsync|canParse|inert)\b|AbortSignal\.\w+\(|\(\?<[=!]",
    "*.css": r"(?m)^\s*&|@container|@scope|@starting-style"
    r"|color-mix\(|light-dark\(|\((width|height) *[<>]",
}


def test_no_script_or_style_needs_a_newer_browser():
    [static] = settings.STATICFILES_DIRS
    files = [
        (path, pattern)
        for glob, pattern in TOO_NEW.items()
        for path in static.rglob(glob)
    ]
    assert len(files) > 50
    assert [
        (path.name, found[0])
        for path, pattern in files
        if (found := re.search(pattern, path.read_text()))
    ] == []
