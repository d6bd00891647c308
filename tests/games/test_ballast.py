import pytest

from league.models import Edition
from tests.games.keeping import HOME, final_of


@pytest.mark.parametrize(
    ("strict", "status"), [(False, "recheck"), (True, "disqualified")]
)
def test_a_recheck_follows_its_entry_on_the_sheet(club, strict, status):
    event, keep = final_of(club)
    figure, other, *_ = event.clear(keep.match.home.seed)
    edition = Edition.objects.filter(id=event.tournament.edition_id)
    edition.update(values={"ballast.disqualifies": strict})

    def cards():
        station = club.official.api.get(f"tournaments/{event.tournament.id}/station/")
        found = {
            card["id"]: card for team in station["teams"] for card in team["figures"]
        }
        return found[figure.id], found[other.id]

    def statuses():
        return [card["status"] for card in cards()]

    records = cards()[0]["records"]
    fell = keep("fallen_ballast", HOME, figure_id=figure.id)
    assert statuses() == [status, "passed"]
    assert cards()[0]["problems"] == [f"It fell in {keep.match}."]
    assert str(keep.match) in club.official.notices("recheck_needed")[0]

    undo = keep("void", target=fell)
    assert statuses() == ["passed", "passed"]
    assert club.official.notices("recheck_needed") == []
    # A tablet judges from these, so it is not sent the recall either.
    assert [each for each in cards()[0]["records"] if "undoes" not in each] == records

    keep("void", target=undo)
    assert statuses() == [status, "passed"]

    meant = {"side": HOME, "figure_id": other.id}
    keep("correct", target=fell, new_type="fallen_ballast", new_fields=meant)
    assert statuses() == ["passed", status]
