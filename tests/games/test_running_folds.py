import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.rules.sheets.public import summary
from games.services.sheets import folds
from league.models import AuditEntry
from tests.games.keeping import HOME, VISITOR, final_of
from tournaments.models import Entry


@pytest.fixture
def keep(club):
    _, keep = final_of(club)
    keep("start", HOME)
    return keep


def is_as_folded_afresh(keep):
    return keep.sheet.state == summary(keep.sheet.fold())


def test_a_tap_does_not_read_the_log(keep):
    with CaptureQueriesContext(connection) as queries:
        keep("field_goal", HOME)
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    assert not any("home_points" in sql for sql in reads)
    assert is_as_folded_afresh(keep)


def test_a_fold_catches_up_with_another_process(keep, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(folds, "_remembered", {})
        keep("field_goal", HOME)
    keep("safety", VISITOR)
    assert keep.score == (3, 2)
    assert is_as_folded_afresh(keep)


def test_a_tap_that_was_rolled_back_is_forgotten(keep):
    with transaction.atomic():
        keep("field_goal", HOME)
        transaction.set_rollback(True)
    keep("safety", VISITOR)
    assert keep.score == (0, 2)
    assert is_as_folded_afresh(keep)


def test_the_sheet_and_its_audit_lines_follow_a_renamed_team(keep):
    Entry.objects.filter(id=keep.match.home_id).update(name="Renamed")
    keep("field_goal", HOME)
    assert is_as_folded_afresh(keep)
    assert "Renamed" in AuditEntry.objects.get(action="keep_sheet").text
