"""What the ASGI layer, which receives a body, tells the middleware that limits it."""

from enum import Enum, auto

from league.rules.spreadsheets.limits import MEGABYTE
from league.services.photos import MOST_MEGABYTES, MOST_PHOTOS

MOST_WITH_FILES = (MOST_PHOTOS * MOST_MEGABYTES + 1) * MEGABYTE
MOST_IN_A_BACKUP = 4096 * MEGABYTE
# A key in the ASGI scope. The request comes without its body, and no view may run.
MISSING_BODY = "boardtime.missing_body"


class MissingBody(Enum):
    TO_COME = auto()
    LATE = auto()
    NO_ROOM = auto()
