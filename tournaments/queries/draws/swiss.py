from django.db.models import Max

from tournaments.models import Stage


def latest_round(stage: Stage) -> int:
    return int(stage.matches.aggregate(last=Max("round", default=0))["last"])
