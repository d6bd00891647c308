import pytest

from games.services.results.paper_results import enter_paper_results
from league.errors import Invalid
from tests.games.keeping import HOME, Keeper


@pytest.fixture
def event(club):
    event = club.event(4)
    event.draw()
    return event


def test_a_stack_goes_in_any_order_and_may_be_sent_again(event):
    for _ in range(2):
        said = enter_paper_results(
            event.actor, event.tournament, "3 7-10\n\nGame 2: F W\n1, 21, 7"
        )
        assert said == [
            "Game 3: T1 7, T3 10",
            "Game 2: T2 0, T3 7 by forfeit",
            "Game 1: T1 21, T4 7",
        ]
    assert event.champion == "T3"


def test_every_bad_line_is_named_and_nothing_is_saved_or_lost(club, event):
    text = "\n1 21 7\n9 3 0\n2 7 7\n1 0 3\nlost <it>\n3 F 7"
    page = club.referee.pages.post(
        f"/tournaments/{event.tournament.id}/paper-results/", {"text": text}
    )
    form = page.context["form"]
    wanted = {
        3: "no game 9",
        4: "cannot end tied",
        5: "also on line 2",
        6: "as in 12 21 7",
        7: "a forfeit",
    }
    for error, (line, cause) in zip(form.errors["text"], wanted.items(), strict=True):
        assert error.startswith(f"Line {line},")
        assert cause in error
    assert form["text"].value() == text
    assert event.matches(status="final") == []


def test_the_page_saves_only_what_it_has_read_back(club, event):
    def post(text, seen):
        return club.referee.pages.post(
            f"/tournaments/{event.tournament.id}/paper-results/",
            {"text": text, "seen": seen},
        )

    seen = post("1 21 7", []).context["read_back"]
    assert post("1 7 21", seen).context["read_back"] == ["Game 1: T1 7, T4 21"]
    assert event.matches(status="final") == []
    assert post("1 21 7", seen).status_code == 302
    assert str(event.game(1, 4).result) == "T1 21, T4 7"


def test_a_stack_overrules_nothing(club, event):
    event.win(1, 4)
    Keeper(club.referee, event.game(2, 3))("touchdown", HOME)
    with pytest.raises(Invalid, match=r"already final.*\n.*live score sheet"):
        enter_paper_results(event.actor, event.tournament, "1 0 3\n2 7 0")


def test_nobody_enters_their_own_game(club):
    event = club.event()
    event.enter(club.referee)
    event.enter()
    event.draw()
    with pytest.raises(Invalid, match="in your own case"):
        enter_paper_results(club.referee.actor, event.tournament, "1 21 7")
