from collections.abc import Sequence

from games.models import ScoreSheet
from games.models.signatures import Signer
from league.rules.access import Rights


def own_posts(rights: Rights, everyone: Sequence[Signer]) -> list[Signer]:
    return [signer for signer in everyone if signer.person_id in rights.people]


def reading_of(sheet: ScoreSheet) -> str:
    """Names the sheet as a signer sees it. A device that is offline can work this out too."""
    return f"{sheet.key}/{sheet.version}/{sheet.state['home_score']}-{sheet.state['visitor_score']}"
