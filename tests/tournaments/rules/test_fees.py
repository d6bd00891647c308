from decimal import Decimal

import pytest

from tournaments.rules.fees import Totals, balance, dollars, read_amount, totals

FEE = Decimal(25)


@pytest.mark.parametrize(
    ("has_place", "amounts", "owes", "credit"),
    [
        (True, [], 25, 0),
        (True, [10, 5], 10, 0),
        (True, [25, -5], 5, 0),
        (True, [30], 0, 5),
        (False, [], 0, 0),
        (False, [25], 0, 25),
    ],
)
def test_what_a_team_owes(has_place, amounts, owes, credit):
    found = balance(FEE, has_place, map(Decimal, amounts))
    assert (found.owes, found.credit) == (owes, credit)


def test_one_teams_credit_does_not_pay_for_another():
    teams = [balance(FEE, True, [Decimal(30)]), balance(FEE, True, [])]
    assert totals(teams) == Totals(paid=30, owes=25, credit=5)


def test_whole_dollars_are_shown_without_cents():
    assert dollars(Decimal("1200.00")) == "$1,200"
    assert dollars(Decimal("12.5")) == "$12.50"


@pytest.mark.parametrize(
    ("text", "amount"),
    [("25", "25"), (" $ 12.5", "12.50"), ("12,50", "12.50"), ("$1,200", "1200")],
)
def test_amounts_as_people_type_them(text, amount):
    assert read_amount(text) == Decimal(amount)


@pytest.mark.parametrize("text", ["", "-5", "1.234", "NaN", "1e3", "100000", "€5"])
def test_what_is_no_amount(text):
    assert read_amount(text) is None
