import pytest

from games.rules.strategy.built_in import CHARTS, PUNTS
from games.rules.strategy.cells import Cell, Kind, Punt, read_cell, read_punt
from games.rules.strategy.charts import CARDS, PLAYS, BadPlayChart, read_chart


def sheet(**cells):
    """A cell is given by its card and play, as in C7."""
    rows = [[card, *(cells.get(card + play, "3") for play in PLAYS)] for card in CARDS]
    return [["1", *PLAYS], *rows]


def faults(rows):
    with pytest.raises(BadPlayChart) as error:
        read_chart("Mine", rows, PUNTS)
    return list(error.value.faults)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("+7", Cell(Kind.GAIN, 7)),
        ("−3", Cell(Kind.GAIN, -3)),
        ("6 o/b", Cell(Kind.OUT_OF_BOUNDS, 6)),
        ("I", Cell(Kind.INCOMPLETE)),
        ("-5S", Cell(Kind.SACK, -5)),
        ("LG", Cell(Kind.LONG_GAIN)),
        ("F", Cell(Kind.FUMBLE)),
        ("INT", Cell(Kind.INTERCEPTION)),
        ("INT -25", Cell(Kind.INTERCEPTION, -25)),
        ("-10P", Cell(Kind.PENALTY, -10)),
        ("15P and 1st", Cell(Kind.PENALTY_AND_FIRST, 15)),
        ("-15LOD", Cell(Kind.PENALTY_AND_DOWN, -15)),
        ("5P OR 7", Cell(Kind.PENALTY, 5, Cell(Kind.GAIN, 7))),
        ("I OR -10P", Cell(Kind.PENALTY, -10, Cell(Kind.INCOMPLETE))),
    ],
)
def test_a_cell_is_read_and_written_back(text, cell):
    assert read_cell(text) == cell == read_cell(str(cell))


@pytest.mark.parametrize(
    "text", ["", "X", "100", "5S", "0P", "15LOD", "3 OR 4", "5P OR -5P", "5P OR 1 OR 2"]
)
def test_other_cells_are_refused(text):
    with pytest.raises(ValueError):  # noqa: PT011
        read_cell(text)


def test_punts():
    texts = ["40", "40 r 8", "40/8", "38 LG", "35F", "-10"]
    punts = [read_punt(text) for text in texts]
    assert punts == [
        Punt(40),
        Punt(40, 8),
        Punt(40, 8),
        Punt(38, long_gain=True),
        Punt(35, fumbled=True),
        Punt(-10),
    ]
    assert [read_punt(str(punt)) for punt in punts] == punts


def test_a_chart_reads_the_same_either_way_round_and_under_a_title():
    rows = sheet(C7="I", D8="5P OR I")
    chart = read_chart("Mine", rows, PUNTS)
    assert chart.cells["7"]["C"] == Cell(Kind.INCOMPLETE)
    assert (chart.passes, chart.punts, chart.names) == ({"7", "8"}, PUNTS, {})
    turned = [["", *column, "a note"] for column in zip(*rows, strict=True)]
    assert read_chart("Mine", [["A chart of 20 plays"], *turned], PUNTS) == chart


def test_names_and_punts_may_follow():
    rows = [[*row, "33R4", ""] for row in sheet()]
    rows[0][-2:] = ["Punt", "Card name"]
    rows[0][2], rows[1][-1], rows[2][0] = "Play 2: Sneak", "Wall", "b"
    chart = read_chart("Mine", rows, PUNTS)
    assert (chart.names, chart.punts["J"]) == ({"2": "Sneak", "A": "Wall"}, Punt(33, 4))


@pytest.mark.parametrize("chart", CHARTS.values(), ids=CHARTS)
def test_a_built_in_chart_is_fully_named_and_reads_back(chart):
    assert chart.names.keys() == {*PLAYS, *CARDS}
    assert read_chart(chart.name, chart.as_rows(), {}) == chart


def test_each_bad_cell_is_named_by_card_and_play():
    rows = [[*row, "40"] for row in sheet(C7="7 yds?", J20="")]
    rows[0][-1], rows[1][-1], rows[2][-1] = "Punts", "far", "-5F"
    assert faults(rows) == [
        "Card A, punt: “far” cannot be read.",
        "Card B, punt: “-5F” cannot be read.",
        "Card C, play 7: “7 yds?” cannot be read.",
        "Card J, play 20: the cell is empty.",
    ]


def test_a_chart_must_be_whole():
    assert faults(sheet()[:-2]) == ["The chart has no card I, J."]
    assert faults([row[:-1] for row in sheet()]) == ["The chart has no play 20."]
    assert faults([*sheet()[:4], *sheet()[3:]]) == ["The chart has card C twice."]
    assert "does not look like" in faults([["Team", "Coach"], ["Hawks", "Ann"]])[0]
    flags = sheet(**{f"{card}4": "-5P" for card in CARDS})
    assert faults(flags)[0].startswith("Play 4 is a penalty against every card")
