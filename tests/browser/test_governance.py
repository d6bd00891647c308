from playwright.sync_api import expect

from inspections.services.rosters.rosters import add_figure
from tests.support.browsing import fill, press, snap
from tests.support.photos import photo


def test_a_protest_goes_from_official_to_director_to_a_final_ruling(
    site, club, screens
):
    event = club.event(4)
    event.draw()
    event.weigh(add_figure(event.actor, event[1], "12", uniform="dark"), "3.31")
    staff = (club.official, club.director, club.commissioner)
    coach = screens.open(
        site + event.win(1, 4).get_absolute_url(), "phone", event.coaches[4]
    )
    press(coach, "File a protest")
    fill(
        coach,
        what_happened="Number 12 stuck to the post",
        which_rule="Metal",
        clock="2:10 left",
    )
    coach.get_by_label("When?").select_option(label="4th quarter")
    coach.get_by_label("Photos").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo().read()}
    )
    press(coach, "File the protest")

    opponent = screens.open(site, "phone", event.coaches[1])
    press(opponent, "Give your side")
    press(opponent, "Reply or add photos")
    fill(opponent, your_reply="It is only glue")
    press(opponent, "Send the reply")

    for member, remedy in zip(
        staff,
        ("The result stands", "Ruling 1 is upheld", "A figure is disq"),
        strict=True,
    ):
        page = screens.open(
            site, "laptop" if member is club.commissioner else "phone", member
        )
        press(page, "Give a ruling")
        expect(page.locator("main")).to_contain_text("It is only glue")
        expect(page.get_by_role("img", name="Photo from Coach 4")).to_be_visible()
        page.get_by_label(remedy).check()
        fill(page, your_reasons=f"So says {member.person}")
        if member is club.commissioner:
            page.get_by_label("Which figure?").select_option(label="Dark 12 of T1")
            page.get_by_role("radio", name="T1").check()
        press(page, "See what changes")
        snap(page, f"ruling by {member.person}")
        if member is club.commissioner:
            expect(page.locator("#preview")).to_contain_text(
                "Dark 12 of T1 is disqualified"
            )
            expect(page.locator("#preview")).to_contain_text("T4 vs. a team to come")
        press(page, "Give the ruling")
        coach.reload()
        if member is not club.commissioner:
            press(coach, "Appeal this ruling")
            fill(coach, your_reasons="Use the detector")
            press(coach, "Send the appeal")

    expect(coach.get_by_role("heading", name="Ruling 3 Final")).to_be_visible()
    expect(coach.get_by_role("link", name="Appeal this ruling")).to_have_count(0)
    snap(coach, "ruling final")
    assert str(event.game(1, 4).result) == "T1 0, T4 7 by forfeit"


def test_an_amendment_goes_from_proposal_to_adoption(site, club, screens):
    event, chair = club.event(2), club.committee_chair
    member = screens.open(
        site + club.league.get_absolute_url(), "phone", club.committee
    )
    press(member, "Rulebook")
    press(member, "Propose an amendment")
    fill(member, title="A 3.3 g class", what_do_you_propose="Our neighbours play it")
    member.get_by_text("Figures", exact=True).click()
    fill(member, heaviest_player="3.3 kg")
    press(member, "Send the proposal")
    expect(member.locator(".errorlist")).to_contain_text(
        "“3.3 kg” is in kg. It must be in g"
    )
    fill(member, heaviest_player="3.3")
    press(member, "Send the proposal")

    page = screens.open(member.url, "phone", chair)
    fill(page, your_comment="I am for it")
    press(page, "Comment")
    press(page, "Vote against")
    press(page, "Vote for")

    commissioner = screens.open(site, "laptop", club.commissioner)
    press(commissioner, "Adopt or decline")
    expect(commissioner.locator("main")).to_contain_text("I am for it")
    press(commissioner, "Adopt", exact=True)
    expect(commissioner.locator("main")).to_contain_text("1 for, 0 against")
    expect(commissioner.get_by_role("checkbox", name="Open")).to_be_checked()
    press(commissioner, "Adopt it")

    visitor = screens.open(site + event.tournament.get_absolute_url(), "phone")
    press(visitor, "News", exact=True)
    press(visitor, "rules, edition 2")
    expect(visitor.locator("main .card")).to_contain_text("3.30 g (was 3.35 g)")
