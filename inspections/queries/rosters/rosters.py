from inspections.models import Figure
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Entry


def roster(actor: Actor, entry: Entry) -> list[Figure]:
    authorize(actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
    return list(entry.figures.with_history())


def left_behind(entry: Entry) -> list[Figure]:
    """The figures of the team's latest other roster that are not here, and have no namesake here."""
    others = entry.team.entries.exclude(id=entry.id).filter(figures__withdrawn=False)
    if not (last := others.order_by("sequence").last()):
        return []
    here, names = (
        set(entry.figures.values_list("team_figure", flat=True)),
        set(map(str, playing_figures(entry))),
    )
    return [
        f
        for f in playing_figures(last)
        if f.team_figure_id not in here and str(f.team_figure) not in names
    ]


def playing_figures(entry: Entry) -> list[Figure]:
    return list(entry.figures.filter(withdrawn=False).select_related("team_figure"))
