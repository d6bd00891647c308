from datetime import UTC, datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from league.rules.phrases import (
    joined,
    local_time,
    mention,
    mentions,
    say,
    with_record_replaced,
    with_typed_text,
    word,
)

SENTENCES = {"said": "{what}", "beat": "{winner} beat {loser} by {points}."}
ANN = SimpleNamespace(phrase=mention("person", "1"))
TIGERS = mention("team", "1", "Tigers")
NAMES = {("person", "1"): "Ann", ("person", "2"): "Bo", ("team", "1"): "Lions"}
NOON = local_time(datetime(2027, 1, 9, 17, tzinfo=UTC), ZoneInfo("America/New_York"))
WIN = say("beat", winner=ANN, loser=TIGERS, points=7)
EVERYTHING = say("said", what=[joined([WIN, "Tigers rule"], " "), NOON, ANN])


def words(data, names=NAMES, zone=None):
    return word(data, SENTENCES, names, zone)


def test_records_are_read_under_the_names_that_they_have_now():
    assert words(WIN.data) == "Ann beat Lions by 7."
    assert "Ann" not in str(WIN.data)


def test_a_deleted_record_keeps_its_last_name_and_a_person_has_none():
    assert words(WIN.data, {}) == "someone since removed beat Tigers by 7."


def test_typed_text_is_never_read_as_a_template():
    assert words(say("said", what="{winner} {0}").data) == "{winner} {0}"


def test_a_list_reads_with_and_and_joined_items_drop_the_empty_ones():
    assert words(say("said", what=(ANN, TIGERS, "Cy")).data) == "Ann, Lions and Cy"
    assert words(say("said", what=[]).data) == ""
    assert words(joined([ANN, "", None, "Cy"], "; ").data) == "Ann; Cy"


def test_a_time_is_in_the_readers_zone_or_else_its_own():
    assert "12:00" in words(NOON.data)
    assert "9:00" in words(NOON.data, zone=ZoneInfo("America/Los_Angeles"))


def test_mentions_are_found_at_any_depth():
    found = list(mentions(EVERYTHING.data))
    assert found == [("person", "1"), ("team", "1"), ("person", "1")]


def test_only_typed_text_and_last_names_are_rewritten():
    rewritten = with_typed_text(EVERYTHING.data, str.upper)
    assert words(rewritten).startswith("Ann beat Lions by 7. TIGERS RULE, ")
    assert "beat TIGERS" in words(rewritten, {})
    assert "Tigers rule" in words(EVERYTHING.data)


def test_a_record_is_replaced_everywhere_and_another_kind_with_its_id_is_not():
    replaced = with_record_replaced(EVERYTHING.data, ("person", "1"), "2")
    assert words(replaced) == words(EVERYTHING.data).replace("Ann", "Bo")
