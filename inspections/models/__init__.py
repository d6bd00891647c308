from inspections.models.equipment import Equipment
from inspections.models.figures import Figure, TeamFigure
from inspections.models.inspections import Inspection, Item
from inspections.models.metal import MetalCheck
from inspections.models.petitions import Petition
from inspections.models.queue import QueuePlace
from inspections.models.scales import ScaleCheck
from inspections.models.substances import Substance
from inspections.models.tablets import HeldUpload, Pin, Shift, Tablet
from inspections.models.waivers import Waiver

__all__ = [
    "Equipment",
    "Figure",
    "HeldUpload",
    "Inspection",
    "Item",
    "MetalCheck",
    "Petition",
    "Pin",
    "QueuePlace",
    "ScaleCheck",
    "Shift",
    "Substance",
    "Tablet",
    "TeamFigure",
    "Waiver",
]
