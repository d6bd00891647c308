import pytest

from tournaments.rules.sequels import next_name


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("Winter 2027", "Winter 2028"),
        ("1978 Replay", "1979 Replay"),
        ("2008–09 season", "2009–10 season"),
        ("Harvest Bowl", "Harvest Bowl 2"),
        ("3rd Annual Open", "3rd Annual Open 2"),
    ],
)
def test_a_copy_is_offered_the_next_name(name, following):
    assert next_name(name) == following
