"""Turns a served page into one that needs no server."""

from collections.abc import Callable
from html import escape
from html.parser import HTMLParser

Attributes = list[tuple[str, str | None]]
# Gives the link to use in place of one, or None if what it led to is left out.
Relink = Callable[[str], str | None]

NEEDS_A_SERVER = {"script", "form", "button"}
# These have no end tag.
VOID = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


class StaticPage(HTMLParser):
    def __init__(self, relink: Relink) -> None:
        super().__init__()
        self.relink = relink
        self.parts: list[str] = []
        # The tag whose end is awaited, while everything inside it is left out.
        self.skipping = ""
        self.in_menu = False

    def handle_decl(self, decl: str) -> None:
        self.parts.append(f"<!{decl}>")

    def handle_data(self, data: str) -> None:
        if not self.skipping:
            self.parts.append(escape(data, quote=False))

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        if self.skipping:
            return
        if tag == "nav":
            self.in_menu = True
        attributes = self._for_a_file(tag, dict(attrs))
        if attributes is not None:
            written = [f' {name}="{escape(text or "")}"' for name, text in attributes]
            self.parts.append(f"<{tag}{''.join(written)}>")
        elif tag not in VOID:
            self.skipping = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == "nav":
            self.in_menu = False
        if tag == self.skipping:
            self.skipping = ""
        elif not self.skipping and tag not in VOID:
            self.parts.append(f"</{tag}>")

    def _for_a_file(self, tag: str, given: dict[str, str | None]) -> Attributes | None:
        """A tag's attributes, or None to leave it out."""
        if tag in NEEDS_A_SERVER or given.get("property") == "og:image":
            return None
        for name in given.keys() & {"href", "src"}:
            given[name] = self.relink(given[name] or "")
            if given[name] is not None:
                continue
            # A link within a sentence keeps its words. A lone one goes.
            classes = (given.get("class") or "").split()
            if tag != "a" or self.in_menu or {"button", "more"} & set(classes):
                return None
            del given[name]
        return [pair for pair in given.items() if not pair[0].startswith("data-")]


def as_static(html: str, relink: Relink) -> str:
    page = StaticPage(relink)
    page.feed(html)
    page.close()
    return "".join(page.parts)
