from typing import Any

from inspections.queries.waivers.exceptions import NOT_BY_EXCEPTION
from league.forms.fields import prose
from league.forms.rulebooks import AmendmentForm
from league.rules.rulebook import Base
from league.rules.rulebook.amendments import EVENT_WIDE
from tournaments.models import Stage, Tournament


class ExceptionForm(AmendmentForm):
    text = prose("Why?", "It is announced with the exception.")

    def __init__(
        self, tournament: Tournament, stage: Stage | None, **options: Any
    ) -> None:
        rules = tournament.rules.amended(stage.exceptions if stage else {})
        unused = (
            set()
            if tournament.inspection_required
            else Base(tournament.edition.base).unused
        )
        super().__init__(
            rules, {*unused, *(EVENT_WIDE if stage else [NOT_BY_EXCEPTION])}, **options
        )
