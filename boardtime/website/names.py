"""Which addresses belong in a league's website, and the file that each becomes."""

from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.urls import Resolver404, resolve

from league.rules.digests import digest_of

# By their names in the URL lists. What is left out needs a server, is for game day, or
# would take a page for each pair of teams.
PAGES = {
    "league",
    "league_scores",
    "league_standings",
    "league_leaders",
    "league_teams",
    "league_honors",
    "news",
    "news_item",
    "champions",
    "record_book",
    "circuits",
    "circuit",
    "ratings",
    "editions",
    "edition",
    "tournament",
    "stage",
    "matches",
    "match",
    "game_stats",
    "entries",
    "entry",
    "player",
    "history",
    "leaders",
    "announcements",
    "honors",
    "contest",
    "placings",
    "event_report",
}
FRONT_PAGE = "index.html"


def file_name(address: str, home: str) -> str | None:
    """None if it is left out. Pages share one folder, so links need no path."""
    if address == home:
        return FRONT_PAGE
    parts = urlsplit(address)
    if parts.path.startswith(settings.STATIC_URL):
        return parts.path.removeprefix("/")
    try:
        route = resolve(parts.path)
    except Resolver404:
        return None
    stem = parts.path.strip("/").replace("/", "-")
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    # Each column's order would be another copy of its table.
    if "sort" in query:
        return None
    if query:
        stem += f"-{digest_of(sorted(query.items()))[:10]}"
    if route.url_name == "logo":
        return f"pictures/{stem}"
    if "photo" in route.kwargs:
        return f"pictures/{stem}.jpg"
    if route.url_name in PAGES:
        return f"{stem}.html"
    return None
