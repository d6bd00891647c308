from games.models.protests import Protest, Ruling
from games.models.reports import Report

__all__ = ["Protest", "Report", "Ruling"]
