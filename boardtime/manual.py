"""The manual in docs/, as pages, and the part of it that explains each view."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from django.conf import settings
from django.http import Http404
from django.urls import reverse
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token

CONTENTS = "README"
# HTML in a page stays text. A table scrolls within a frame on a phone.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
FRAME = '<div class="frame" tabindex="0" role="group" aria-label="Table">'
PAGE_LINK = re.compile(r"([\w-]+)\.md(#[\w-]+)?")


@dataclass(frozen=True)
class Page:
    title: str
    html: str


def manual_file(*parts: str) -> Path:
    file = Path(settings.ASSETS, "docs", *parts)
    if not file.is_file():
        raise Http404
    return file


@cache
def read_page(name: str) -> Page:
    tokens = MARKDOWN.parse(manual_file(f"{name}.md").read_text(encoding="utf-8"))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", slugify(following.content))
        for child in following.children or ():
            _point_at_site(child)
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    html = html.replace("<table>", f"{FRAME}<table>")
    html = html.replace("</table>", "</table></div>")
    # A picture of a laptop's screen is small on a phone, so it opens at full size.
    html = re.sub(r'<img src="([^"]+)"[^>]*>', r'<a href="\1">\g<0></a>', html)
    html = html.replace("<pre>", '<pre tabindex="0">')
    return Page(title=tokens[1].content, html=html)


def _point_at_site(token: Token) -> None:
    """In docs/ a link names a file."""
    if token.type == "image":
        picture = Path(str(token.attrs["src"])).stem
        token.attrSet("src", reverse("manual_picture", args=[picture]))
    elif token.attrs.get("href") == "openapi.yaml":
        token.attrSet("href", reverse("api_docs"))
    elif link := PAGE_LINK.fullmatch(str(token.attrs.get("href", ""))):
        token.attrSet("href", reverse("manual_page", args=[link[1]]) + (link[2] or ""))


def help_for(view: str) -> str:
    """The address that explains a view, given its dotted path."""
    parts = _parts_by_view()
    while view and view not in parts:
        view = view.rpartition(".")[0]
    if not view:
        return reverse("manual")
    page, mark, heading = parts[view].partition("#")
    return reverse("manual_page", args=[page]) + mark + heading


@cache
def _parts_by_view() -> dict[str, str]:
    return tomllib.loads(manual_file("help.toml").read_text(encoding="utf-8"))
