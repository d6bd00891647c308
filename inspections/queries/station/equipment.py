from inspections.rules.catalogue import Gear
from tournaments.models import Board, Tournament


def unlisted_boards(tournament: Tournament) -> list[Board]:
    """A board taken out of use counts as listed, so that it is not brought back."""
    listed = tournament.equipment.filter(kind=Gear.BOARD, board__isnull=False)
    return list(tournament.boards.exclude(id__in=listed.values("board")))
