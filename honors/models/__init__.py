from honors.models.awards import Award, AwardWinner
from honors.models.circuits import Circuit, Stop
from honors.models.contests import Contest, Contestant

__all__ = ["Award", "AwardWinner", "Circuit", "Contest", "Contestant", "Stop"]
