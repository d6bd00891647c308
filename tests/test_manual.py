import re
from pathlib import Path

import pytest
from django.utils.text import slugify

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.stem
)
def test_every_link_in_the_manual_leads_somewhere(page):
    for file, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()
    ):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            assert anchor in map(
                slugify, re.findall(r"^#+ (.*)", target.read_text(), re.M)
            )
