import re
import tomllib
from pathlib import Path

import pytest
from django.urls import URLResolver, get_resolver
from django.utils.text import slugify

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted(DOCS.glob("*.md"))
HELP = tomllib.loads((DOCS / "help.toml").read_text())
GUIDES = [
    "coaches",
    "commissioners",
    "committee",
    "directors",
    "officials",
    "referees",
    "seasons",
    "solitaire",
]
# These answer programs, not people.
NO_PAGES = ("boardtime.views.site.", "league.views.offline.")


def anchors(page):
    return [slugify(each) for each in re.findall(r"^#+ (.*)", page.read_text(), re.M)]


def links(page):
    """The file and the anchor of each link or picture that is not on the web."""
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
    return [(page.parent / file if file else page, anchor) for file, anchor in found]


def leads_somewhere(target, anchor):
    return target.exists() and (not anchor or anchor in anchors(target))


def views(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from views(pattern.url_patterns)
        else:
            view = getattr(pattern.callback, "view_class", pattern.callback)
            yield f"{view.__module__}.{view.__name__}"


def covers(key, view):
    return f"{view}.".startswith(f"{key}.")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *PAGES], ids=lambda page: str(page.relative_to(ROOT))
)
def test_every_link_in_the_manual_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(*link)] == []


@pytest.mark.parametrize("name", GUIDES)
def test_a_guide_is_short_has_a_picture_and_ends_with_what_can_go_wrong(name):
    page = DOCS / f"{name}.md"
    assert len(page.read_text().split()) < 900
    assert re.search(r"!\[[^\]]+\]\(images/", page.read_text())
    assert anchors(page)[-1] == "if-something-goes-wrong"


def test_the_front_page_lists_every_page():
    front = DOCS / "README.md"
    assert set(PAGES) - {front} <= {target for target, _ in links(front)}


def test_every_picture_is_shown_and_together_they_are_small():
    pictures = set(DOCS.glob("images/*"))
    shown = {to for page in [ROOT / "README.md", *PAGES] for to, _ in links(page)}
    assert pictures <= shown
    assert sum(picture.stat().st_size for picture in pictures) < 2_500_000


def test_every_help_link_leads_somewhere():
    targets = (target.partition("#") for target in HELP.values())
    assert [
        (page, anchor)
        for page, _, anchor in targets
        if not leads_somewhere(DOCS / f"{page}.md", anchor)
    ] == []


def test_every_page_of_the_product_has_a_help_link():
    assert [
        view
        for view in views(get_resolver().url_patterns)
        if re.match(r"allauth\.|\w+\.views\.", view)
        and not view.startswith((*NO_PAGES, "django.", "drf_spectacular."))
        and not any(covers(key, view) for key in HELP)
    ] == []


def test_every_help_link_belongs_to_a_page_of_the_product():
    routed = set(views(get_resolver().url_patterns))
    assert [key for key in HELP if not any(covers(key, v) for v in routed)] == []


def test_the_manual_is_served_with_working_links_and_pictures(client, db):
    addresses = [f"/manual/{page.stem}/" for page in PAGES]
    pages = {address: client.get(address).text for address in addresses}
    for html in pages.values():
        article = html.partition("<article>")[2].partition("</article>")[0]
        for address, anchor in re.findall(
            r'(?:href|src)="(?!http|#)([^"#]+)#?([^"]*)', article
        ):
            if address in pages:
                assert not anchor or f'id="{anchor}"' in pages[address]
            else:
                assert client.get(address).status_code == 200, address
    assert client.get("/manual/nothing/").status_code == 404


def test_a_page_links_to_its_own_part_of_the_manual(club):
    pack = f"/tournaments/{club.event().tournament.id}/pack/"
    link = 'href="/manual/event-day/#the-paper-pack"><span>Help'
    assert link in club.commissioner.pages.get(pack).text
