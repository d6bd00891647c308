from inspections.services.rosters.imports import import_rosters
from league.services.imports import Import


def paste_roster(actor, entry, text, **options):
    """Returns the figures that were new."""
    before = list(entry.figures.filter(withdrawn=False))
    import_rosters(actor, entry.tournament, Import(text), entry, **options)
    return [
        figure
        for figure in entry.figures.filter(withdrawn=False)
        if figure not in before
    ]
