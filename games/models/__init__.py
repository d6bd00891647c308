from games.models.kicks import Kick, KickCharts
from games.models.online import Arrangement, ErrorReport
from games.models.protests import Protest, Ruling
from games.models.reports import Report
from games.models.sheets import LateEvent, ScoreSheet, SheetEvent
from games.models.signatures import Signature
from games.models.strategy import (
    Presence,
    SecretCall,
    StrategyGame,
    StrategyTurn,
    UploadedChart,
)

__all__ = [
    "Arrangement",
    "ErrorReport",
    "Kick",
    "KickCharts",
    "LateEvent",
    "Presence",
    "Protest",
    "Report",
    "Ruling",
    "ScoreSheet",
    "SecretCall",
    "SheetEvent",
    "Signature",
    "StrategyGame",
    "StrategyTurn",
    "UploadedChart",
]
