from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils import timezone

from league.forms.fields import prose
from league.models import Person
from tournaments.models import Duty, Match
from tournaments.queries.scheduling.duties import candidates
from tournaments.queries.scheduling.under_way import at_boards


class SignatureForm(forms.Form):
    refused = forms.TypedChoiceField(
        label="Is this sheet right?",
        choices=[("no", "Yes: I sign it"), ("yes", "No: I refuse to sign")],
        coerce=lambda answer: answer == "yes",
        initial="no",
        widget=forms.RadioSelect,
    )
    note = forms.CharField(
        label="Note for the director", max_length=500, required=False
    )


class CertificateForm(forms.Form):
    reason = prose("Why it stands without every signature")


class MoveForm(forms.Form):
    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(**options)
        boards = match.tournament.boards.prefetch_related("outages")
        now = timezone.now()
        playing = match.tournament.matches.filter(
            id__in=at_boards(match.tournament, now)
        )
        taken = {game.board_id: game.label for game in playing}
        field = forms.ModelChoiceField(boards, initial=match.board)
        taken |= {board.id: "out of service" for board in boards if board.trouble(now)}
        states = [
            (board.id, f"{board}: {taken.get(board.id, 'free')}") for board in boards
        ]
        field.widget.choices = [("", "Choose one"), *states]
        self.fields["board"] = field


class CrewForm(forms.Form):
    def __init__(
        self, match: Match, free: Sequence[Person] = (), **options: Any
    ) -> None:
        super().__init__(
            initial=dict(match.duties.values_list("post", "person")), **options
        )
        people = match.tournament.league.people.exclude(
            id__in=[coach for coach in match.parties if coach]
        )
        here = set(candidates(match.tournament))
        groups = {
            "Free at that time": [(person.id, str(person)) for person in free],
            "At this event": [
                (p.id, str(p)) for p in people if p in here and p not in free
            ],
            "Others in the league": [
                (person.id, str(person)) for person in people if person not in here
            ],
        }
        for post in Duty.Post:
            self.fields[post.value] = field = forms.ModelChoiceField(
                people, required=False
            )
            field.widget.choices = [
                ("", "Nobody"),
                *(group for group in groups.items() if group[1]),
            ]
