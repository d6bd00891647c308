"""Ties the figures named on a score sheet to the teams' rosters."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from django.db.models import Q

from games.models import ScoreSheet
from games.rules.football.uniforms import uniforms
from games.rules.sheets.events import Event, named_figures
from games.rules.statistics.stats import by_number, uses
from inspections.models import Figure
from inspections.rules.rosters import Kind, Uniform
from inspections.rules.verdicts import Status, Verdict
from league.errors import Invalid
from league.rules.looks import WHITE, Look
from tournaments.rules.outcomes import Side

THROWERS = (Kind.THROWER, Kind.TRIPLE_THREAT)
KICKERS = (Kind.KICKER, Kind.TRIPLE_THREAT)
# How many of a team's games count toward which of its figures are used most.
GAMES_REMEMBERED = 10


def worn_by(sheet: ScoreSheet, side: Side) -> str:
    """Dark or white, or nothing if that is not known."""
    agreed = sheet.state["pregame"].get(f"{side}_uniform", "").lower()
    usual = uniforms(sheet.edition.base, sheet.rules).get(side, "").lower()
    return next((uniform.value for uniform in Uniform if uniform in agreed), usual)


def wearing(
    figures: Iterable[Figure],
    number: str,
    uniform: str,
    kinds: tuple[Kind, ...] = (Kind.PLAYER,),
) -> Figure | None:
    """Numbers repeat on a roster, so this picks the likeliest figure."""

    def unlikeliness(figure: Figure) -> tuple[bool, bool, bool]:
        other_jersey = (
            figure.sort is Kind.PLAYER
            and figure.team_figure.uniform not in (uniform, "")
        )
        return figure.withdrawn, other_jersey, figure.sort not in kinds

    return min(
        (figure for figure in figures if figure.number == number),
        key=unlikeliness,
        default=None,
    )


def with_figures(sheet: ScoreSheet, event: Event) -> Event:
    """Adds each named figure's id, number and name, if its team has a roster."""
    if "new_type" in event.fields:
        new = with_figures(
            sheet, Event(event.id, event.fields["new_type"], event.fields["new_fields"])
        )
        return replace(event, fields={**event.fields, "new_fields": new.fields})
    fields = dict(event.fields)
    for role, side in named_figures(event).items():
        team = getattr(sheet, side)
        roster = list(Figure.objects.filter(entry=team).select_related("team_figure"))
        if id := fields.get(f"{role}_id"):
            figure = next((figure for figure in roster if figure.id == id), None)
        elif roster and event.type != "fallen_ballast":
            figure = wearing(
                roster, fields[role], worn_by(sheet, side), _kinds_for(event, role)
            )
        else:
            continue
        if figure is None:
            named = "such figure" if id else f"number {fields[role]}"
            raise Invalid(f"{team} has no {named} on its roster.", role)
        fields |= {
            role: figure.number,
            f"{role}_id": figure.id,
            f"{role}_name": str(figure),
        }
    return replace(event, fields=fields)


def _kinds_for(event: Event, role: str) -> tuple[Kind, ...]:
    if role == "figure" and (
        event.type == "pass" or event.fields.get("result") == "interception"
    ):
        return THROWERS
    if event.type == "field_goal" or event.fields.get("points") == 1:
        return KICKERS
    return (Kind.PLAYER,)


def may_play(verdict: Verdict, inspection_required: bool) -> bool:
    unchecked = verdict.status is Status.UNCHECKED
    return verdict.eligible or (unchecked and not inspection_required)


def jerseys(sheet: ScoreSheet, side: Side) -> list[dict[str, Any]] | None:
    """The figures that may play, the most used first. None with no roster."""
    team, required = getattr(sheet, side), sheet.match.tournament.inspection_required
    roster = list(team.figures.with_history()) if team else []
    if not roster:
        return None
    used = _used_before(sheet, side)
    roster.sort(
        key=lambda figure: (-used[figure.team_figure_id], by_number(figure.number))
    )
    return [
        {
            "id": figure.id,
            "number": figure.number,
            "name": str(figure),
            "uniform": figure.team_figure.uniform if figure.sort is Kind.PLAYER else "",
            "colors": _jersey_colors(figure, team.look),
            "throws": figure.sort in THROWERS,
            "kicks": figure.sort in KICKERS,
        }
        for figure in roster
        if may_play(figure.verdict, required)
    ]


def _jersey_colors(figure: Figure, look: Look) -> list[str]:
    """Its cloth and its number. Throwers and kickers stand out by having none."""
    if figure.sort is not Kind.PLAYER:
        return []
    if figure.team_figure.uniform == Uniform.WHITE:
        return [WHITE, look.ink_on_white]
    return [look.color, look.letter_color]


def _used_before(sheet: ScoreSheet, side: Side) -> Mapping[str, int]:
    """By the id of the lasting figure, so that last season counts too."""
    team = getattr(sheet, side).team_id
    others = ScoreSheet.objects.filter(
        Q(home__team=team) | Q(visitor__team=team)
    ).exclude(id=sheet.id)
    counts: Counter[str] = Counter()
    for stats in others.order_by("-sequence").values_list("state__stats", flat=True)[
        :GAMES_REMEMBERED
    ]:
        for each in stats.values():
            for label, id in each.get("figure_ids", {}).items():
                counts[id] += uses(each["figures"][label])
    used: Counter[str] = Counter()
    for id, lasting in Figure.objects.filter(id__in=counts).values_list(
        "id", "team_figure"
    ):
        used[lasting] += counts[id]
    return used
