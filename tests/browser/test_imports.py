from playwright.sync_api import expect

from tests.support.browsing import press, snap

SIGN_UPS = (
    "Winter Open sign-ups;;;;;;\r\n;;;;;;\r\n"
    "Timestamp;Email Address;First name;Last name;What do you call them?;"
    "Emergency contact name;\r\n"
    "1/4/2027 9:15;ZOE@example.org ;Zoë;Marsh; Buzz Kings;Pat Marsh;\r\n"
    "1/4/2027 9:40;dan.example.org;Dan;O’Neil;Felt Rockets;Lee;\r\n;;;;;;\r\n"
    '1/5/2027 18:40;ann@example.org;Ann;Vale;"Tin\r\nTitans";Kit;\r\n'
    "1/6/2027 8:02;test@example.org;Test;Test;test;;\r\n"
).encode("cp1252")


def test_a_messy_sign_up_sheet_goes_in_through_the_preview(site, screens, club):
    event = club.event()
    page = screens.open(
        site + event.tournament.get_absolute_url(), member=club.director
    )
    press(page, "Add teams")
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "sign-ups.csv", "mimeType": "text/csv", "buffer": SIGN_UPS}
    )
    press(page, "See the preview")
    expect(
        page.get_by_text("Row 5, Email: “dan.example.org” is not an email address")
    ).to_be_visible()
    expect(page.get_by_role("button", name="Import")).to_have_count(0)
    snap(page, "import with an error")

    page.get_by_label("Team", exact=True).select_option(
        label="E: What do you call them? (Buzz Kings)"
    )
    for row in (5, 8):
        page.get_by_label(f"Leave out row {row}").check()
    press(page, "Update the preview")
    expect(
        page.get_by_text("Buzz Kings, coached by Zoë Marsh, zoe@example.org")
    ).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 740})
    snap(page, "import preview on a phone")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not event.tournament.entries.exists()

    press(page, "Import 2 rows")
    expect(page.get_by_text("2 added, 0 changed")).to_be_visible()
    assert [
        (entry.name, entry.coach.name) for entry in event.tournament.entries.all()
    ] == [
        ("Buzz Kings", "Zoë Marsh"),
        ("Tin Titans", "Ann Vale"),
    ]
    assert not club.league.people.filter(name="Test Test").exists()
