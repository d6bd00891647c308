import pytest

from league.rules.measures import COUNT, GRAMS, MILLIMETRES, YEAR, BadMeasure


@pytest.mark.parametrize(
    "text", ["3.35", "3,35", " 3.350 ", "3.35 g", "3.35G", "03.3500", "ST,GS,+  3.35 g"]
)
def test_a_weight_reads_the_same_however_it_is_typed(text):
    assert GRAMS.parse(text) == 3350


@pytest.mark.parametrize(
    "text",
    ["-3.3", "NaN", "heavy", "", "1e3", "3.3.3", "0", "3.3501", "3.3 mm", "9" * 20],
)
def test_anything_else_is_refused_and_quoted(text):
    with pytest.raises(BadMeasure, match=f"“{text}”"):
        GRAMS.parse(text)


def test_a_measurement_is_shown_without_losing_a_digit():
    assert [
        GRAMS.show(3400),
        GRAMS.show(3351),
        MILLIMETRES.show(39000),
        MILLIMETRES.show(39100),
    ] == [
        "3.40 g",
        "3.351 g",
        "39 mm",
        "39.1 mm",
    ]


@pytest.mark.parametrize(
    ("unit", "text", "cause"),
    [
        (GRAMS, "ST,GS,+  2.19 dwt", "is in dwt. It must be in g"),
        (GRAMS, "oz 0.12", "is in oz"),
        (GRAMS, "US,GS,+  2.90 g", "before the scale had settled"),
        (MILLIMETRES, "3.9 cm", "is in cm. It must be in mm"),
        (MILLIMETRES, "under 39", "is not a measurement in mm"),
        (COUNT, "6 lb", "must be a plain number"),
        (COUNT, "6.5", "not a whole number"),
        (YEAR, "0", "is zero"),
    ],
)
def test_a_refusal_names_its_cause(unit, text, cause):
    with pytest.raises(BadMeasure, match=cause):
        unit.parse(text)


def test_a_count_can_be_zero():
    assert COUNT.show(COUNT.parse("0")) == "0"
