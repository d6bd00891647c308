import pytest

from league.rules.names import all_forms, renaming, unshared, without_addresses

OTHERS = ["Mary Ann Lee", "Ann Lee Jones", "Ann Vale", "Zoe Lee"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("ANN LEE's putty", "X's putty"),
        ("Ann\nLee, or Lee, Ann, or Ann L.", "X, or X, or X"),
        ("An Ann Lee-style kick", "An X-style kick"),
        ("Ann Lee, Zoe Lee", "X, Zoe Lee"),
        ("Mary Ann Lee beat Ann Lee.", "Mary Ann Lee beat X."),
    ],
)
def test_a_name_is_replaced_however_it_is_written(text, wanted):
    assert renaming(all_forms(["Ann Lee"]), "X", OTHERS)(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee-Smith",
        "Jo-Ann Lee",
        "Joann Leed",
        "Ann Lee Jones",
        "Bo Lee, Ann Vale",
        "Ann",
        "",
    ],
)
def test_other_names_stay_whole(text):
    assert renaming(all_forms(["Ann Lee"]), "X", OTHERS)(text) == text


def test_a_name_of_one_word_is_not_found_in_an_address_or_in_another_case():
    rewrite = renaming(["Will"], "X")
    assert (
        rewrite("Will will write to Will@example.org.")
        == "X will write to Will@example.org."
    )


def test_either_apostrophe_will_do_and_no_names_change_nothing():
    assert renaming(["Dan O'Neil"], "X")("Dan O’Neil won.") == "X won."
    assert renaming([], "X")("Dan won.") == "Dan won."


def test_a_form_that_could_mean_someone_else_is_shared():
    forms = ["Amy Jane Marsh", "Amy Marsh", "Amy", "Sam Lee"]
    assert unshared(forms, ["Amy Jane Marsh"], ["Amy Sue Marsh", "sam lee"]) == {
        "Amy Jane Marsh"
    }
    assert unshared(["Amy Marsh"], ["Amy Marsh"], ["Amy Sue Marsh"]) == {"Amy Marsh"}


def test_only_a_whole_address_is_removed():
    text = "Write to 'Ann@example.org', not jo.ann@example.org or ann@example.org.uk."
    assert without_addresses(text, ["ann@example.org"]) == text.replace(
        "Ann@example.org", "(address removed)"
    )
