from games.models.awards import Award, AwardWinner
from games.models.circuits import Circuit, Stop
from games.models.contests import Contest, Contestant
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
from games.models.write_ups import BoxLine, Recap

__all__ = [
    "Arrangement",
    "Award",
    "AwardWinner",
    "BoxLine",
    "Circuit",
    "Contest",
    "Contestant",
    "ErrorReport",
    "Kick",
    "KickCharts",
    "LateEvent",
    "Presence",
    "Protest",
    "Recap",
    "Report",
    "Ruling",
    "ScoreSheet",
    "SecretCall",
    "SheetEvent",
    "Signature",
    "Stop",
    "StrategyGame",
    "StrategyTurn",
    "UploadedChart",
]
