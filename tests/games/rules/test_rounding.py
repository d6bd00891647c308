from games.rules.statistics.tables import Column


def test_a_half_is_rounded_up():
    average = Column("offense", "PF/G", "Points scored a game", places=1)
    assert [average.show(n) for n in (10.25, 15.75, 0)] == ["10.3", "15.8", "0.0"]
    assert Column("yards", "Yds", "Yards").rounded(2.5) == 3
