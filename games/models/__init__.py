from games.models.protests import Protest, Ruling
from games.models.reports import Report
from games.models.sheets import LateEvent, Sheet, SheetEvent
from games.models.signatures import Signature

__all__ = ["LateEvent", "Protest", "Report", "Ruling", "Sheet", "SheetEvent", "Signature"]
