"""From the round of 16 to the closing report."""

from playwright.sync_api import expect

from tests.browser.two_day_event.pools import corrects, leave
from tests.browser.two_day_event.weekend import (
    CHAIR,
    DIRECTOR,
    OFFICIAL,
    REFEREE,
    TEAMS,
    rival_in,
)
from tests.games.keeping import Keeper
from tests.support.browsing import fill, press, says
from tests.support.console import shown, tap
from tournaments.services.scheduling.duties import assign_crew


def playoffs(weekend, **filters):
    return weekend.event.matches.filter(stage__number=2, **filters)


def coaches_who_are_out_are_offered_as_referees(weekend):
    weekend.it_is("Sat 15:50")
    game = weekend.games("Buzz Kings")[-1]
    page = weekend.opens(OFFICIAL, "Referees")
    press(page, f"Change the officials of {game.label}", exact=True)
    out = weekend.event.entries.playing().exclude(participations__stage__number=2)
    assert len(out) == 8
    for entry in out:
        offer = page.get_by_role("listitem").filter(has_text=str(entry.coach))
        if entry.coach.child:
            expect(offer).to_have_count(0)
        else:
            expect(offer).to_contain_text("No games")
    page.get_by_label("Referee").select_option(out[0].coach_id)
    press(page, "Save")
    says(page, f"{out[0].coach}, referee")


def hidden_metal_costs_a_game(weekend):
    weekend.it_is("Sat 17:20")
    game = weekend.games("Tin Titans")[-1]
    weekend.plays(playoffs(weekend, round=1))
    wronged = rival_in(game, "Tin Titans")
    page = weekend.opens(
        wronged.coach.name, "Scores", f"{game.label} ·", "File a protest"
    )
    fill(page, what_happened="Their dark 12 has metal in its base", which_rule="Metal")
    press(page, "File the protest")
    page = weekend.opens(weekend.commissioner, "Event day", "Open it")
    says(page, "Tin Titans: declarations and readings")
    page.get_by_label("The game is forfeited").check()
    page.get_by_role("radio", name="Tin Titans").check()
    fill(page, your_reasons="It was not declared")
    press(page, "See what changes")
    press(page, "Give the ruling")
    assert weekend.games(wronged.name)[-1].round_name == "Quarterfinal"


def a_pool_score_is_corrected_and_the_bracket_kept(weekend):
    weekend.it_is("Sat 18:00")
    before = list(playoffs(weekend).values_list("home", "visitor", "result"))
    page = corrects(
        weekend, weekend.games("Turf Shakers")[2], "The sheet says otherwise"
    )
    says(page, "Later games have begun")
    page.locator("[name=later_games][value=keep]").check()
    press(page, "Save as final")
    assert list(playoffs(weekend).values_list("home", "visitor", "result")) == before


def the_last_eight_are_reweighed_and_one_has_gone_home(weekend):
    weekend.it_is("Sun 08:00")
    page = weekend.opens(
        OFFICIAL, "Inspection", "Open the station", "Spot check Felt Rockets", "Dark 12"
    )
    page.keyboard.type("331")
    says(page, "Dark 12: 3.31 g passes")
    says(page, "All sent")
    press(page, "Leave")
    gone = playoffs(weekend, round=2).last().visitor.name
    page = weekend.opens(DIRECTOR, "Teams", gone, "Withdraw")
    press(page, "Withdraw", exact=True)
    assert weekend.games(gone)[-1].result.kind == "forfeit"


def the_final_goes_to_overtime(weekend):
    for when, round in (("Sun 10:00", 2), ("Sun 11:45", 3)):
        weekend.it_is(when)
        weekend.plays(playoffs(weekend, round=round))
    weekend.it_is("Sun 12:30")
    weekend.plays(playoffs(weekend, bracket="third_place"))
    final, referee = weekend.games("Buzz Kings")[-1], weekend.member(REFEREE)
    assign_crew(weekend.member(OFFICIAL).actor, final, referee=referee.person)
    page = weekend.goes(REFEREE, "Open the score sheet")
    tap(page, "Score only")
    tap(page, "Kick off to Buzz Kings")
    for quarter in ("1st", "2nd", "3rd", "4th"):
        tap(page, f"End {quarter} quarter")
    tap(page, "Kick off to Buzz Kings")
    tap(page, "Field goal", "Buzz Kings")
    expect(shown(page, "foot")).to_contain_text("must answer")
    tap(page, "Lost the ball", rival_in(final, "Buzz Kings").name)
    expect(page.get_by_role("button", name="Collect the signatures")).to_be_visible()
    leave(page)
    for entry in final.entries:
        weekend.goes(TEAMS[entry.name], "Sign the sheet", "Send my answer")
    Keeper(referee, final).sign(referee)
    assert weekend.event.champion.name == "Buzz Kings"


def the_director_closes_the_event(weekend):
    weekend.it_is("Sun 14:30")
    page = weekend.goes(DIRECTOR, "Close the event", "Close the event")
    expect(page.locator("ol.list li").first).to_contain_text("Buzz Kings")
    with page.expect_download() as download:
        press(page, "Results")
    assert download.value.path().read_text().count("\n") == 1 + 52
    press(page, "Write to the committee")
    fill(
        page,
        your_question="May quarters be 12 minutes?",
        the_details="They kept the weekend on time.",
    )
    page.locator("main form button").click()
    says(weekend.home(CHAIR), "May quarters be 12 minutes?")
