"""What to call the next running of an event."""

import re

# “2026-27” has two numbers, and both go up.
LAST_NUMBER = re.compile(r"\d+(?:[-–/]\d+)?(?!\w)(?!.*\d)")


def next_name(name: str) -> str:
    found = LAST_NUMBER.search(name)
    if found is None:
        return f"{name} 2"
    raised = re.sub(
        r"\d+", lambda old: str(int(old[0]) + 1).zfill(len(old[0])), found[0]
    )
    return name[: found.start()] + raised + name[found.end() :]
