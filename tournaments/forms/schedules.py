from typing import Any

from django import forms
from django.utils import timezone

from league.forms.fields import MomentField, model_field, prose
from tournaments.models import Board, Match


class BoardsForm(forms.Form):
    how_many = forms.IntegerField(label="Boards to add", min_value=1, max_value=64)


class BoardNameForm(forms.Form):
    name = model_field(Board, "name")


def board_label(board: Board) -> str:
    return f"{board}: out of service" if board.trouble(timezone.now()) else board.name


class PostponeForm(forms.Form):
    reason = prose("Why?", "Both coaches are told.", required=False)


class PlaceForm(forms.Form):
    starts_at = MomentField("Time", required=False)
    venue = model_field(Match, "venue", help_text="For a season's game.")
    pinned = model_field(
        Match,
        "pinned",
        label="Pin it",
        help_text="Planning leaves a pinned game where it is.",
    )

    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(**options)
        boards = match.tournament.boards.prefetch_related("outages")
        self.fields["board"] = forms.ModelChoiceField(
            boards, required=False, empty_label="No board"
        )
        self.fields["board"].label_from_instance = board_label  # type: ignore[attr-defined]
        self.order_fields(["board"])


class PlacesForm(forms.Form):
    """A board and a time for each of several games."""

    def __init__(
        self, matches: list[Match], boards: list[Board], **options: Any
    ) -> None:
        super().__init__(**options)
        self.matches = matches
        self.boards = {board.id: board for board in boards}
        choices = [
            ("", "No board"),
            *((board.id, board_label(board)) for board in boards),
        ]
        # Hidden initial values stop an old page from undoing someone else's change.
        for match in matches:
            self.fields[f"board_{match.id}"] = forms.ChoiceField(
                label=f"Board for {match.label}",
                choices=choices,
                initial=match.board_id,
                required=False,
                show_hidden_initial=True,
            )
            self.fields[f"time_{match.id}"] = MomentField(
                f"Time for {match.label}",
                help_text="",
                initial=match.starts_at,
                required=False,
                show_hidden_initial=True,
            )

    def rows(self) -> list[tuple[Match, forms.BoundField, forms.BoundField]]:
        return [
            (match, self[f"board_{match.id}"], self[f"time_{match.id}"])
            for match in self.matches
        ]

    def changes_to(self, match: Match) -> dict[str, Any]:
        board = f"board_{match.id}"
        time = f"time_{match.id}"
        changes: dict[str, Any] = {}
        if board in self.changed_data:
            changes["board"] = self.boards.get(self.cleaned_data[board])
        if time in self.changed_data:
            changes["starts_at"] = self.cleaned_data[time]
        return changes
