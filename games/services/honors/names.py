"""The names of awards, contests and circuits, which anyone can read."""

from collections.abc import Iterable

from games.models import Award, Circuit, Contest
from league.errors import Conflict
from league.queries.people import same_name

Named = Award | Circuit | Contest


def check_name_is_free(record: Named, others: Iterable[Named]) -> None:
    for other in others:
        if other != record and same_name(other.name, record.name):
            raise Conflict(
                f"There is already one called {other}. Choose another name.", "name"
            )
