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
        ("Ann Lee-Sam Poe 14-7, Sam Poe-Ann Lee", "X-Sam Poe 14-7, Sam Poe-X"),
        ("ann lee-zoe lee, zoe lee-ann lee", "X-zoe lee, zoe lee-X"),
        ("The pro-Ann Lee crowd, 14-Ann Lee", "The pro-X crowd, 14-X"),
        ("Mary Ann Lee beat Ann Lee.", "Mary Ann Lee beat X."),
    ],
)
def test_a_name_is_replaced_however_it_is_written(text, wanted):
    assert renaming(all_forms(["Ann Lee"]), "X", OTHERS)(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee-Smith",
        "Ann Lee-Álvarez won",
        "Jo-Ann Lee",
        "José-Ann Lee",
        "jo-ann lee",
        "Mary Ann Lee-Sam Poe",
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


def test_an_address_in_parentheses_keeps_one_pair():
    text = without_addresses("Ann (ann@example.org)", ["ann@example.org"])
    assert text == "Ann (address removed)"


def test_a_name_of_everyday_words_stays_only_in_lower_case():
    rewrite = renaming(all_forms(["Will Young"]), "X")
    words = "Will young coaches join? If they are young, will young ones?"
    assert rewrite(f"{words} Will Young, WILL YOUNG.") == f"{words} X, X."
    assert renaming(["will young"], "X")("Added will young.") == "Added X."
    assert renaming(["Will Nunez"], "X")("ask will nunez") == "ask X"
