from collections.abc import Sequence

from games.models import ScoreSheet
from games.models.signatures import Signer
from league.rules.access import Rights


def own_posts(rights: Rights, everyone: Sequence[Signer]) -> list[Signer]:
    return [signer for signer in everyone if signer.person_id in rights.people]


def reading_of(sheet: ScoreSheet) -> str:
    """Identifies the sheet as a signer sees it. Offline devices work it out too."""
    score = f"{sheet.state['home_score']}-{sheet.state['visitor_score']}"
    return f"{sheet.key}/{sheet.version}/{score}"
