"""The state of each scale, and the figures that a failed one weighed."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from inspections.models import Figure, Inspection, ScaleCheck
from inspections.rules.scales import MAIN_SCALE, doubt, weighings_in_force
from inspections.rules.verdicts import Verdict
from league.rules.measures import GRAMS
from league.rules.names import name_key
from tournaments.models import Entry, Tournament


@dataclass(frozen=True)
class Doubted:
    figure: Figure
    verdict: Verdict

    @property
    def weight(self) -> str:
        return GRAMS.show(self.verdict.weight or 0)


def latest_checks(tournament: Tournament) -> list[ScaleCheck]:
    """The last one of each scale."""
    checks = tournament.scale_checks.standing()
    return list({name_key(check.scale): check for check in checks}.values())


def scale_names(tournament: Tournament) -> list[str]:
    """Every scale that has been used or checked here, and each tablet's own."""
    weighed = Inspection.objects.filter(figure__entry__tournament=tournament)
    names = [
        MAIN_SCALE,
        *tournament.tablets.values_list("name", flat=True),
        *tournament.scale_checks.values_list("scale", flat=True),
        *weighed.order_by("scale").values_list("scale", flat=True).distinct(),
    ]
    spellings = {name_key(name): name for name in reversed(names) if name}
    return sorted(spellings.values(), key=name_key)


def doubted_figures(check: ScaleCheck) -> list[Doubted]:
    """Those whose weight still rests on the failed scale, team by team."""
    if check.passed or check.taken_back:
        return []
    records = _doubted_records(check)
    doubted_ids = {str(id) for id in records.values_list("client_id", flat=True)}
    figures = Figure.objects.filter(
        id__in=records.values("figure"),
        withdrawn=False,
        entry__status=Entry.Status.ENTERED,
    )
    figures = figures.select_related("entry__tournament").with_history()
    found = []
    for figure in figures.order_by("entry__name", "position"):
        verdict = figure.verdict
        # A barred figure is weighed again anyway if it is let back.
        if doubted_ids & weighings_in_force(figure.history) and not verdict.barred:
            found.append(Doubted(figure, verdict))
    return found


def _doubted_records(check: ScaleCheck) -> QuerySet[Inspection]:
    good = check.tournament.scale_checks.standing().filter(
        scale__iexact=check.scale, passed=True
    )
    span = doubt(check.sequence, list(good.values_list("sequence", flat=True)))
    on_scale = Q(scale__iexact=check.scale)
    if name_key(check.scale) == name_key(MAIN_SCALE):
        on_scale |= Q(scale="")
    records = Inspection.objects.filter(
        on_scale, figure__entry__tournament=check.tournament, sequence__gt=span.after
    )
    if span.before:
        records = records.filter(sequence__lt=span.before)
    return records
