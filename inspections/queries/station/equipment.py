from inspections.rules.catalogue import Gear
from tournaments.models import Board, Tournament


def unlisted_boards(tournament: Tournament) -> list[Board]:
    """One that was taken out of use counts as listed, or listing it again would bring it back."""
    listed = tournament.equipment.filter(kind=Gear.BOARD, board__isnull=False)
    return list(tournament.boards.exclude(id__in=listed.values("board")))
