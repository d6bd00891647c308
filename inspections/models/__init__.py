from inspections.models.figures import Figure, TeamFigure
from inspections.models.inspections import Inspection
from inspections.models.waivers import Waiver

__all__ = ["Figure", "Inspection", "TeamFigure", "Waiver"]
