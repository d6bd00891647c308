from datetime import date

import pytest
from django.forms import ValidationError

from league.forms.fields import email_field
from tournaments.forms.timetables import SeasonForm


def test_an_address_may_be_pasted_with_its_name():
    assert email_field().clean(" Zoë Marsh <ZOE@example.org>; ") == "zoe@example.org"


def test_typed_dates_take_the_usual_spellings_and_are_never_guessed():
    field = SeasonForm.base_fields["blackouts"]
    assert field.clean("28 March 2027\n\nSun, Apr 4th, 2027") == [
        date(2027, 3, 28),
        date(2027, 4, 4),
    ]
    with pytest.raises(ValidationError, match="could be 4 March or 3 April"):
        field.clean("03/04/2027")
