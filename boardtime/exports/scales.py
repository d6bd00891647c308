from collections.abc import Iterator, Sequence
from decimal import Decimal

from league.rules.measures import GRAMS
from tournaments.models import Tournament


def scale_check_rows(tournament: Tournament) -> Iterator[Sequence[object]]:
    yield (
        f"When ({tournament.zone})",
        "Scale",
        "Test weight (g)",
        "Reading (g)",
        "Passed",
        "Taken back",
        "Checked by",
    )
    for check in tournament.scale_checks.select_related("checked_by"):
        local = check.created_at.astimezone(tournament.zone)
        yield (
            local.replace(tzinfo=None, microsecond=0),
            check.scale,
            Decimal(GRAMS.decimal(check.test_mg)),
            Decimal(GRAMS.decimal(check.shown_mg)),
            check.passed,
            check.taken_back,
            str(check.checked_by),
        )
