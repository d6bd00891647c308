"""The headings under which sign-up forms and spreadsheets list teams."""

from league.rules.spreadsheets.columns import Column

# What leagues call the person who runs a team, other than "coach".
OTHER_TITLES = (
    *("player", "entrant", "participant", "owner", "manager", "member", "captain"),
    *("gm", "general manager", "skipper", "head coach"),
    *("team coach", "team owner", "team manager", "team captain"),
)
TITLES = ("coach", *OTHER_TITLES)

COLUMNS = (
    Column(
        "team",
        "Team",
        (
            *("team name", "team", "club name", "club", "franchise name", "franchise"),
            *("squad name", "squad", "team nickname", "entry", "entry name"),
            # This is the team only when a surer heading has taken the coach.
            "name",
        ),
        (
            *("team name", "name of your team", "name of the team", "team called"),
            *("which team", "what team"),
        ),
    ),
    Column(
        "coach",
        "Coach",
        (
            *("coach name", "coach", "head coach name", "head coach"),
            *("name", "first last name"),
            *(f"{title}{name}" for title in OTHER_TITLES for name in (" name", "")),
            *("contact name", "team contact", "coached by"),
        ),
        (
            *("your name", "your full name", "coach name", "coach s name"),
            "first and last name",
        ),
    ),
    Column(
        "first_name",
        "First name",
        (
            *("first name", "given name", "forename", "first"),
            *(f"{title} first name" for title in TITLES),
        ),
    ),
    Column(
        "last_name",
        "Last name",
        (
            *("last name", "surname", "family name", "last"),
            *(f"{title} last name" for title in TITLES),
        ),
    ),
    Column(
        "email",
        "Email",
        (
            *(
                f"{title} {email}"
                for title in ("", *TITLES, "contact")
                for email in ("email", "email address")
            ),
            "mail",
        ),
        ("email address", "your email", "best email", "preferred email"),
    ),
    Column(
        "seed", "Seed", ("seed", "seeding", "seed number", "seed no", "rank", "ranking")
    ),
    Column(
        "division",
        "Division",
        ("division", "div", "division name"),
        ("which division", "what division"),
    ),
    Column(
        "conference",
        "Conference",
        ("conference", "conf", "conference name"),
        ("which conference",),
    ),
)
TEMPLATE = (
    ("Team", "Coach", "Email", "Seed", "Division", "Conference"),
    ("Buzz Kings", "Zoë Marsh", "zoe@example.org", 1, "East", ""),
)
