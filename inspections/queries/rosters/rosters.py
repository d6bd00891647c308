from inspections.models import Figure
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Entry


def roster(actor: Actor, entry: Entry) -> list[Figure]:
    authorize(actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
    return list(entry.figures.with_history())


def left_behind(entry: Entry) -> list[Figure]:
    """The figures on the team's last other roster that this one lacks."""
    others = entry.team.entries.exclude(id=entry.id).filter(figures__withdrawn=False)
    last = others.order_by("sequence").last()
    if last is None:
        return []
    here = set(entry.figures.values_list("team_figure", flat=True))
    names = {str(figure) for figure in playing_figures(entry)}
    return [
        figure
        for figure in playing_figures(last)
        if figure.team_figure_id not in here and str(figure.team_figure) not in names
    ]


def playing_figures(entry: Entry) -> list[Figure]:
    return list(entry.figures.filter(withdrawn=False).select_related("team_figure"))
