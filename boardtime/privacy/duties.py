from games.services.sheets.signers import close_signed_sheets
from league.models import Person
from league.services.changes import Change
from tournaments.services.scheduling.duties import release_duties


def release_from_games(change: Change, person: Person) -> None:
    """Takes someone who has lost a role off their games, in every tournament.

    A score sheet that waited only for their signature then closes.
    """
    release_duties(change, person, person.league.tournaments.all())
    close_signed_sheets(change, person.league.tournaments.all())
